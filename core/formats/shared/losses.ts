import type { GridMap } from '../../map/grid-map.ts';
import type { Terrain } from '../../map/schema.ts';
import { countTerrains } from '../../view/census.ts';
import { listed } from './faults.ts';

type Detail = 'the cell size' | 'the world position' | 'the place on Earth' | 'profiles' | 'named points and routes';

/** A note on what this map has besides its cells that a format does not keep. */
export function lostDetails(map: GridMap, kept: readonly Detail[] = []): string[] {
  const has: Record<Detail, boolean> = {
    'the cell size': map.cellSize !== 1,
    'the world position': map.world !== null,
    'the place on Earth': Boolean(map.world?.projection),
    profiles: map.profiles.length > 1 || map.profiles[0].rules.costs.length > 0,
    'named points and routes': map.places.length > 0,
  };
  const lost = Object.entries(has).filter(([detail, held]) => held && !kept.some((name) => name === detail));
  const notes = lost.length > 0 ? [`This format does not hold ${listed(lost.map(([detail]) => detail))}.`] : [];
  return map.credit ? [...notes, `Pass the map's credit on with the file: ${map.credit}`] : notes;
}

/** A note that names terrains which do not read back as they are. */
export function lostTerrains(terrains: readonly Terrain[], fate: string): string[] {
  return terrains.length > 0 ? [`${fate}: ${listed(terrains.map(({ name }) => name))}.`] : [];
}

export function terrainsInUse(map: GridMap): Terrain[] {
  const counts = countTerrains(map.grid);
  return map.terrains.filter(({ id }) => counts[id] > 0);
}
