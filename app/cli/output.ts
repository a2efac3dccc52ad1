import { checkVacant, writeFile, type Parts } from '../files/atomic.ts';

export interface OutputFlags<Format extends string> {
  readonly format: Format;
  readonly output?: string;
  readonly force: boolean;
}

/** Refuses a taken name before the work that would fill it. */
export function checkOutput({ output, force }: OutputFlags<string>): void {
  if (output !== undefined) checkVacant(output, { force });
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
