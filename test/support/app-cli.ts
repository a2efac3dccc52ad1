// Runs the real `gridway` bin, as a user's script would.
import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { BIN } from './app-server.ts';

export interface Run {
  status: number;
  stdout: string;
  stderr: string;
}

export function run(program: string, args: string[], options: { cwd?: string; env?: NodeJS.ProcessEnv } = {}) {
  return new Promise<Run>((done) => {
    const child = execFile(program, args, { maxBuffer: 2 ** 28, ...options }, (_, stdout, stderr) =>
      done({ status: child.exitCode ?? -1, stdout, stderr }),
    );
  });
}

export const gridway = (args: string[], cwd?: string) => run(process.execPath, [BIN, ...args], { cwd });

/** A folder that is removed when the current test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'gridway-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
