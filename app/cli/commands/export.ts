import { basename, dirname, join } from 'node:path';
import { writeMap } from '../../../core/formats/maps.ts';
import type { ImportOptions, MapFormat } from '../../../core/formats/schema.ts';
import { checkVacant, writeFiles } from '../../files/atomic.ts';
import { isMapFile } from '../../files/names.ts';
import { discardOnInterrupt } from '../interrupt.ts';
import { withMap } from '../maps.ts';
import type { ForceFlag } from '../new-file.ts';
import { checkNotSource } from '../output.ts';
import { tell } from '../terminal.ts';

interface Flags extends ImportOptions, ForceFlag {
  readonly format?: MapFormat;
}

export async function run(path: string, out: string, flags: Flags): Promise<void> {
  if (isMapFile(out) && !flags.format) return (await import('./import.ts')).run(path, out, flags);
  checkVacant(out, flags);
  await withMap(path, flags, async ({ map }) => {
    const { files, notes } = await writeMap(map, basename(out), flags.format);
    const written = files.map(({ name }) => join(dirname(out), name));
    for (const file of written) checkNotSource(file, path);
    discardOnInterrupt(out);
    await writeFiles(dirname(out), files, flags);
    tell(`Wrote ${written.join(' and ')}`);
    for (const note of notes) tell(`${out}: ${note}`);
  });
}
