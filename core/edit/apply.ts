import { InputError } from '../errors.ts';
import type { GridMap } from '../map/grid-map.ts';
import { UNWATCHED, type Task } from '../task.ts';
import { pasteClip } from './clip.ts';
import * as details from './details.ts';
import { floodFill } from './flood.ts';
import { paintShape, replaceTerrain } from './paint.ts';
import { resampleMap } from './resample.ts';
import { resizeMap } from './resize.ts';
import type { Edit } from './schema.ts';

/** The map after `edit`. `map` itself never changes, so an edit that throws leaves nothing half done. */
export function applyEdit(map: GridMap, edit: Edit, task: Task = UNWATCHED): GridMap {
  const known = (terrain: number): number => {
    details.checkExists(map.terrains, terrain, 'terrain');
    return terrain;
  };
  switch (edit.kind) {
    case 'paint':
      return { ...map, grid: paintShape(map.grid, edit.shape, known(edit.terrain), task) };
    case 'flood':
      details.checkOnMap(map, edit.at);
      return { ...map, grid: floodFill(map.grid, edit.at, known(edit.terrain), task) };
    case 'replace':
      return { ...map, grid: replaceTerrain(map.grid, known(edit.from), known(edit.to), task, edit.within) };
    case 'paste':
      return pasteClip(map, edit.at, edit.clip);
    case 'resize':
      return resizeMap(map, edit.rect, task);
    case 'resample':
      return resampleMap(map, edit.cellSize, task);
    case 'rename':
      return { ...map, name: edit.name };
    case 'put-terrain':
      return details.putTerrain(map, edit.terrain);
    case 'delete-terrain': {
      if (edit.id === edit.replacement) throw new InputError('a deleted terrain needs another to replace it');
      const replaced = applyEdit(map, { kind: 'replace', from: edit.id, to: edit.replacement }, task);
      return details.dropTerrain(replaced, edit.id);
    }
    case 'put-profile':
      return details.putProfile(map, edit.profile);
    case 'delete-profile':
      return details.deleteProfile(map, edit.id);
    case 'put-place':
      return details.putPlace(map, edit.place);
    case 'delete-place':
      return details.deletePlace(map, edit.id);
    case 'put-route':
      return details.putRoute(map, edit.route);
    case 'delete-route':
      return details.deleteRoute(map, edit.id);
  }
}
