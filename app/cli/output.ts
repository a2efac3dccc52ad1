import { InputError } from '../../core/errors.ts';
import { checkVacant, writeFile, type Parts } from '../files/atomic.ts';
import { isSameFile } from '../files/paths.ts';

export interface OutputFlags<Format extends string> {
  readonly format: Format;
  readonly output?: string;
  readonly force: boolean;
}

/** Refuses a taken name before the work that would fill it. `table` is a file that is read besides the map. */
export function checkOutput({ output, force }: OutputFlags<string>, table?: string): void {
  if (output === undefined) return;
  if (table !== undefined) checkNotSource(output, table);
  checkVacant(output, { force });
}

/** A slip of the hand must not cost the input, even with `--force`. */
export function checkNotSource(out: string, source: string): void {
  if (isSameFile(out, source)) throw new InputError(`${out}: this file is being read: choose another name`);
}

/** Writes to `--output`, whole or not at all, or else to stdout, no faster than it is read. */
export async function writeOutput({ output, force }: OutputFlags<string>, parts: Parts): Promise<void> {
  if (output !== undefined) return writeFile(output, parts, { force });
  for await (const part of parts) {
    if (!process.stdout.write(part)) await new Promise((drained) => process.stdout.once('drain', drained));
  }
}

export function jsonLine(value: unknown): string[] {
  return [`${JSON.stringify(value)}\n`];
}
