import { InputError } from '../../../core/errors.ts';
import { readPoints } from '../../../core/formats/tables.ts';
import type { Place } from '../../../core/map/schema.ts';
import { readSource } from '../../files/source.ts';
import type { NamedMap } from '../maps.ts';

/** The points in a file, or without one the map's own. */
export async function placesOf({ path, map }: NamedMap, file?: string): Promise<Pick<Place, 'name' | 'at'>[]> {
  if (file !== undefined) return readPoints(file, readSource(file).bytes, map);
  if (map.places.length === 0) throw new InputError(`${path}: it has no named points: give a CSV with name,x,y`);
  return map.places;
}
