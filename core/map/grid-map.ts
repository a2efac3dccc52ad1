import type { Grid } from './grid.ts';
import { MAX_TERRAINS } from './limits.ts';
import type { MapDetails, Place, Profile, Rules, SavedRoute, Terrain } from './schema.ts';

/** A whole map at one revision. It never changes: an edit makes the next one. */
export interface GridMap extends MapDetails {
  readonly grid: Grid;
}

export const DEFAULT_RULES: Rules = { neighbours: 8, corners: 'never', turnCost: 0, clearance: 0, costs: [] };

export const DEFAULT_PROFILE: Profile = { id: 'default', name: 'Default', rules: DEFAULT_RULES };

/** A new map's palette. Its symbols are those of `.map` files, where they mean the same. */
export const STARTER_TERRAINS: Terrain[] = [
  { id: 0, name: 'ground', colour: '#ece8df', symbol: '.', cost: 1 },
  { id: 1, name: 'wall', colour: '#4a5260', symbol: '@', cost: null },
  { id: 2, name: 'road', colour: '#ffffff', symbol: '=', cost: 0.5 },
  { id: 3, name: 'park', colour: '#b5d6a0', symbol: 'G', cost: 1.5 },
  { id: 4, name: 'water', colour: '#8fc1e3', symbol: 'W', cost: null },
];

export function createMap(grid: Grid, details: Partial<MapDetails> = {}): GridMap {
  return {
    name: 'Untitled',
    cellSize: 1,
    world: null,
    credit: null,
    terrains: STARTER_TERRAINS,
    profiles: [DEFAULT_PROFILE],
    places: [],
    routes: [],
    ...details,
    grid,
  };
}

/** Cost per metre by terrain id under `rules`. Blocked terrains, and ids that name none, cost Infinity. */
export function terrainCosts(terrains: readonly Terrain[], rules: Rules): Float64Array {
  const costs = new Float64Array(MAX_TERRAINS).fill(Infinity);
  for (const { id, cost } of terrains) costs[id] = cost ?? Infinity;
  for (const { terrain, cost } of rules.costs) costs[terrain] = cost ?? Infinity;
  return costs;
}

/** The first profile stands in for one that the map lacks. */
export function profileOf(map: MapDetails, id: string | undefined): Profile {
  return map.profiles.find((profile) => profile.id === id) ?? map.profiles[0];
}

export function stopsOf(map: MapDetails, route: SavedRoute): Place[] {
  return route.stops.flatMap((stop) => map.places.find(({ id }) => id === stop) ?? []);
}
