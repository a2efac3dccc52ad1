import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const COMMANDS = ['google-chrome', 'google-chrome-stable', 'chromium', 'chromium-browser'];
const APPLICATIONS = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

/** The browser for tests: the one that GRIDWAY_CHROMIUM names, else Playwright's own, else the system's, if any. */
export async function findChromium() {
  if (process.env.GRIDWAY_CHROMIUM) return process.env.GRIDWAY_CHROMIUM;
  const { chromium } = await import('playwright-core');
  const onPath = (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => COMMANDS.map((name) => join(folder, name)));
  return [chromium.executablePath(), ...onPath, ...APPLICATIONS].find((path) => existsSync(path));
}
