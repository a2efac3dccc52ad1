import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { EXIT } from '../../../app/cli/exit-status.ts';
import { InputError } from '../../../core/errors.ts';
import type { Measurement } from './measure.ts';

const BIN = join(import.meta.dirname, '../../../app/bin/gridway.js');
const REPORT_PEAK = join(import.meta.dirname, 'report-peak.cjs');

/** Runs a script that prints its own report. If it fails, so does this process, once it has done the rest. */
export function runAlone(script: string, args: string[]): void {
  if (spawnSync(process.execPath, [script, ...args], { stdio: 'inherit' }).status !== 0) process.exitCode = 1;
}

/** Times a whole run of Node. On Linux a child's peak starts from its parent's size, so call this from a small process. */
export function node(args: string[]): Measurement {
  const began = performance.now();
  const { status, output } = spawnSync(process.execPath, ['--require', REPORT_PEAK, ...args], {
    stdio: ['ignore', 'ignore', 'pipe', 'pipe'],
    encoding: 'utf8',
  });
  const times = [performance.now() - began];
  if (status === EXIT.badInput) throw new InputError(output[2]!.trim());
  if (status !== EXIT.done) throw new Error(`node ${args.join(' ')} ended with ${status}: ${output[2]}`);
  return { times, megabytes: Number(output[3]) / 1024 };
}

export const gridway = (args: string[]): Measurement => node([BIN, ...args]);
