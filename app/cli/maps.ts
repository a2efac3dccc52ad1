import { InputError } from '../../core/errors.ts';
import type { ImportOptions } from '../../core/formats/schema.ts';
import { isMapFile } from '../files/names.ts';
import { loadMap, type LoadedMap } from '../operations/load.ts';
import type { MapFile } from '../store/map-file.ts';
import { checkNotSource } from './output.ts';
import { tell } from './terminal.ts';

export interface NamedMap extends LoadedMap {
  /** As the user gave it, for messages. */
  readonly path: string;
}

const IMPORT_FLAGS: Record<keyof ImportOptions, string> = {
  cellSize: '--cell-size',
  pixels: '--pixels',
  threshold: '--threshold',
  assign: '--assign',
};

/** Opens any map for reading. */
export async function withMap(
  path: string,
  flags: ImportOptions & { readonly output?: string },
  work: (map: NamedMap) => Promise<void>,
): Promise<void> {
  if (flags.output !== undefined) checkNotSource(flags.output, path);
  const { cellSize, pixels, threshold, assign } = flags;
  const loaded = await loadMap(path, { cellSize, pixels, threshold, assign });
  try {
    for (const option of Object.keys(IMPORT_FLAGS) as (keyof ImportOptions)[]) {
      if (flags[option] !== undefined && !loaded.choices?.includes(option)) {
        throw new InputError(`${path}: ${IMPORT_FLAGS[option]} does not apply to this kind of file`);
      }
    }
    await work({ ...loaded, path });
    // Last, so that a command that fails says one line.
    for (const note of loaded.notes) tell(`${path}: ${note}`);
  } finally {
    loaded.file?.close();
  }
}

/** Opens a `.gridway` file for changing. */
export async function withMapFile(path: string, work: (map: NamedMap, file: MapFile) => Promise<void>): Promise<void> {
  if (!isMapFile(path))
    throw new InputError(`${path}: only a .gridway file can be changed: run "gridway import" first`);
  const { MapFile } = await import('../store/map-file.ts');
  const file = new MapFile(path, 'write');
  try {
    await work({ path, map: file.map, file, notes: [] }, file);
  } finally {
    file.close();
  }
}
