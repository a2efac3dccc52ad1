// Starts the desktop app from the command line.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { PACKAGE_ROOT, RUNS_FROM_SOURCE } from '../build/layout.ts';

/** Electron that ends badly this soon never showed a window: its sandbox is not set up, or a library is missing. */
const START_MS = 10_000;

export function hasDisplay(): boolean {
  return process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);
}

/** Runs the app until it is closed. Returns why it could not be started, or null. */
export async function runElectron(map?: string, library?: string): Promise<string | null> {
  const binary = findElectron();
  if (!binary) return "Electron's binary is not installed";
  if (RUNS_FROM_SOURCE) await (await import('../build/package.ts')).buildPackage();

  const args = [PACKAGE_ROOT, ...(map ? [resolve(map)] : []), ...(library ? [`--library=${resolve(library)}`] : [])];
  // An editor that is built on Electron sets this in its terminals, which would turn ours into plain Node.
  const child = spawn(binary, args, { stdio: 'inherit', env: { ...process.env, ELECTRON_RUN_AS_NODE: undefined } });
  const start = performance.now();
  const stop = (signal: NodeJS.Signals): boolean => child.kill(signal);
  process.on('SIGINT', stop).on('SIGTERM', stop);
  const status = await once(child, 'exit').then(
    ([code]) => (code as number | null) ?? 1,
    () => 1,
  );
  process.off('SIGINT', stop).off('SIGTERM', stop);

  if (status !== 0 && !child.killed && performance.now() - start < START_MS) return 'Electron could not start';
  process.exitCode = status;
  return null;
}

/** The `electron` package gives its binary's path, after downloading the binary if need be. */
function findElectron(): string | undefined {
  const { stdout } = spawnSync(process.execPath, ['--print', "require('electron')"], {
    cwd: PACKAGE_ROOT,
    encoding: 'utf8',
  });
  const path = stdout.trim().split('\n').at(-1);
  return path && existsSync(path) ? path : undefined;
}
