// Plain JavaScript with no dependencies: this runs on an old Node, before anything is installed.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { fail, handOver } from './hand-over.js';

/** Starts this same command again on Node `major`, which is fetched into the user's cache the first time. */
export function rerunOnNode(major) {
  const prefix = join(cacheFolder(), 'gridway', `node-${major}`);
  const node = process.platform === 'win32' ? join(prefix, 'node.exe') : join(prefix, 'bin', 'node');
  if (!existsSync(node)) install(major, prefix);
  const env = { ...process.env, PATH: dirname(node) + delimiter + process.env.PATH };
  handOver(node, process.argv.slice(1), env);
}

function install(major, prefix) {
  const need = `needs Node ${major} or later, and this is Node ${process.versions.node}`;
  if (spawnSync('micromamba', ['--version']).error) fail(`${need}: install it from https://nodejs.org`);
  console.error(`gridway: ${need}: taking it from conda-forge into ${prefix}`);
  const args = ['create', '--yes', '--quiet', '--prefix', prefix, '--override-channels', '-c', 'conda-forge'];
  // Its output goes to stderr, because stdout is for results.
  const { status } = spawnSync('micromamba', [...args, `nodejs=${major}`], { stdio: ['ignore', 2, 2] });
  if (status !== 0) fail(`micromamba could not install Node ${major}: install it from https://nodejs.org`);
}

function cacheFolder() {
  if (process.env.XDG_CACHE_HOME) return process.env.XDG_CACHE_HOME;
  if (process.platform === 'win32') return join(homedir(), 'AppData', 'Local');
  return join(homedir(), process.platform === 'darwin' ? 'Library/Caches' : '.cache');
}
