import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { findChromium } from './chromium.js';
import { fail } from './hand-over.js';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

export function ensureDependencies() {
  const { packages } = readJson('package-lock.json');
  const isCurrent = ([path, { version, optional }]) =>
    path === '' || optional || readJson(join(path, 'package.json'))?.version === version;
  if (Object.entries(packages).every(isCurrent)) return;
  console.error('gridway: installing dependencies');
  // No dependency needs its scripts. The shell is there because npm is a batch file on Windows.
  const command = 'npm install --no-save --include=dev --ignore-scripts --no-audit --no-fund';
  if (!succeeds(command, [], { shell: true })) fail('npm could not install the dependencies');
}

export async function ensureChromium() {
  if (await findChromium()) return;
  console.error('gridway: installing Chromium for the tests');
  const isDebian = existsSync('/etc/os-release') && /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'));
  if (isDebian && process.getuid() === 0) {
    succeeds('apt-get', ['update', '-qq']);
    const packages = ['chromium', 'fonts-inter', 'fonts-noto-cjk'];
    const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
    succeeds('apt-get', ['install', '-qqy', '--no-install-recommends', ...packages], { env });
  } else {
    succeeds(process.execPath, ['node_modules/playwright-core/cli.js', 'install', '--no-shell', 'chromium']);
  }
  if (!(await findChromium())) fail('the tests need Chromium or Chrome: install one, or name it in GRIDWAY_CHROMIUM');
}

function readJson(path) {
  return existsSync(join(ROOT, path)) ? JSON.parse(readFileSync(join(ROOT, path), 'utf8')) : undefined;
}

/** Output goes to stderr, because stdout is for results. */
function succeeds(program, args, options = {}) {
  return spawnSync(program, args, { cwd: ROOT, stdio: ['ignore', 2, 2], ...options }).status === 0;
}
