// Opens any map for reading. A small command must start fast, so each kind of file loads only the code that it needs.
import type { Imported } from '../../core/formats/format.ts';
import type { ImportOptions } from '../../core/formats/schema.ts';
import type { PreparedCache } from '../../core/planner/types.ts';
import { isMapFile } from '../files/names.ts';
import { readSource } from '../files/source.ts';
import type { MapFile } from '../store/map-file.ts';

export interface LoadedMap extends Pick<Imported, 'map' | 'notes'>, Partial<Pick<Imported, 'choices' | 'classes'>> {
  readonly file?: MapFile;
  /** What the file has prepared. What is added stays in memory. */
  readonly cache?: PreparedCache;
}

/** For the command line, whose user may read the whole disk: a map may name a tileset or an image anywhere on it. */
export async function loadMap(path: string, options?: ImportOptions): Promise<LoadedMap> {
  if (!isMapFile(path)) {
    const { readMap } = await import('../../core/formats/maps.ts');
    return readMap(readSource(path, 'drive'), options);
  }
  const [{ MapFile }, { ThreadCache }] = await Promise.all([
    import('../store/map-file.ts'),
    import('../workers/thread-cache.ts'),
  ]);
  const file = new MapFile(path, 'read');
  return { map: file.map, notes: [], file, cache: new ThreadCache(() => file.cache) };
}
