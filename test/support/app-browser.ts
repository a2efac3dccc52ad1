import { chromium } from 'playwright-core';
import { findChromium } from '../../app/bin/chromium.js';

const FLAGS = [
  // WebGL in software, so that every machine draws the same.
  '--use-angle=swiftshader',
  '--enable-unsafe-swiftshader',
  '--disable-quic',
];

export async function launchChromium() {
  return chromium.launch({ executablePath: await findChromium(), args: FLAGS });
}
