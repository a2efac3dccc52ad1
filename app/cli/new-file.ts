import { InputError } from '../../core/errors.ts';
import type { GridMap } from '../../core/map/grid-map.ts';
import { checkVacant } from '../files/atomic.ts';
import { isMapFile } from '../files/names.ts';
import { createMapFile } from '../store/create.ts';
import { tell } from './terminal.ts';

export interface ForceFlag {
  readonly force: boolean;
}

export function checkNewMapFile(path: string, { force }: ForceFlag): void {
  if (!isMapFile(path)) throw new InputError(`${path}: the name of a new map must end in .gridway`);
  checkVacant(path, { force });
}

export function writeNewMapFile(path: string, map: GridMap, { force }: ForceFlag): void {
  createMapFile(path, map, { force });
  tell(`Wrote ${path}: ${map.grid.width}x${map.grid.height} cells of ${map.cellSize} m`);
}
