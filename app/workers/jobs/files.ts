import { copyClip } from '../../../core/edit/clip.ts';
import type { Clip } from '../../../core/edit/schema.ts';
import type { Imported } from '../../../core/formats/format.ts';
import { readMap } from '../../../core/formats/maps.ts';
import type { ImportOptions } from '../../../core/formats/schema.ts';
import { createMap, type GridMap } from '../../../core/map/grid-map.ts';
import { Grid } from '../../../core/map/grid.ts';
import type { Task } from '../../../core/task.ts';
import { renderPicture } from '../../../core/view/picture.ts';
import { readSource, textSource, type SiblingScope } from '../../files/source.ts';
import type { Arguments, ImportPreview } from '../../service/api.ts';
import { addToLibrary } from '../../store/library.ts';
import { isMapFile } from '../../files/names.ts';
import { mapContent } from '../../store/create.ts';
import { THUMBNAIL_SIDE } from '../../store/thumbnail.ts';
import { MapFile } from '../../store/map-file.ts';
import { packChange, type Change } from '../map-change.ts';

interface Import {
  readonly path: string;
  readonly options?: ImportOptions;
  readonly siblingScope: SiblingScope;
}

/** Where a new map comes from. */
export type Origin = Import | Arguments<'createMap'> | Arguments<'createSample'> | Arguments<'openText'>;

const PREVIEW_SIDE = 640;

export const FILE_JOBS = {
  async create(
    { library, origin }: { library: string; origin: Origin },
    task: Task,
  ): Promise<{ path: string; notes: readonly string[] }> {
    const { map, notes = [] } = await mapFrom(origin, task);
    const thumbnail = renderPicture(map, THUMBNAIL_SIDE);
    task.checkpoint();
    return { path: addToLibrary(library, map.name, mapContent(map, thumbnail)), notes };
  },

  async preview(source: Import, task: Task): Promise<ImportPreview> {
    const { map, ...imported } = await importMap(source, task);
    const { name, cellSize, terrains, credit, grid } = map;
    const picture = renderPicture(map, PREVIEW_SIDE);
    return { ...imported, name, cellSize, terrains, credit, width: grid.width, height: grid.height, picture };
  },

  read: async (source: Import, task: Task): Promise<Change> => packChange((await importMap(source, task)).map),

  async clip(text: string, task: Task): Promise<Clip> {
    const { map } = await readText(text, task);
    return copyClip(map, { x: 0, y: 0, width: map.grid.width, height: map.grid.height });
  },
};

async function mapFrom(origin: Origin, task: Task): Promise<{ map: GridMap; notes?: readonly string[] }> {
  if ('path' in origin) return importMap(origin, task);
  if ('text' in origin) return { map: { ...(await readText(origin.text, task)).map, name: origin.name } };
  if ('sample' in origin) {
    const { sampleMap } = await import('../../../core/generate/samples.ts');
    return { map: sampleMap(origin.sample, task) };
  }
  const { name, width, height, cellSize, generate, seed = 1 } = origin;
  if (!generate) return { map: createMap(new Grid({ width, height }), { name, cellSize }) };
  const { generateMap } = await import('../../../core/generate/generate.ts');
  return { map: { ...generateMap(generate, { width, height }, seed, task), name, cellSize } };
}

async function importMap({ path, options, siblingScope }: Import, task: Task): Promise<Imported> {
  if (!isMapFile(path)) return readMap(readSource(path, siblingScope), options, task);
  const file = new MapFile(path, 'read');
  try {
    for (const chunk of file.map.grid.chunks) if (typeof chunk !== 'number') chunk.cells();
    return { map: file.map, format: 'Gridway', choices: [], classes: [], notes: [] };
  } finally {
    file.close();
  }
}

function readText(text: string, task: Task): Promise<Imported> {
  return readMap(textSource('Pasted text.txt', text), {}, task);
}
