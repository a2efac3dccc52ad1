// The compilers, each in a process of its own, so that their memory is given back.
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { PACKAGE_ROOT } from './layout.ts';

export async function vite(config: string, outDir: string): Promise<void> {
  await runTool('node_modules/vite/bin/vite.js', 'build', '--config', config, '--outDir', outDir, '--logLevel=error');
}

export async function tsc(config: string, outDir: string): Promise<void> {
  await runTool('node_modules/typescript/bin/tsc', '--project', config, '--outDir', outDir);
}

function runTool(...args: string[]): Promise<unknown> {
  return promisify(execFile)(process.execPath, args, {
    cwd: PACKAGE_ROOT,
    env: { ...process.env, NODE_ENV: 'production' },
  });
}
