// The palette of a city, and what each kind of traveller makes of it.
import { DEFAULT_PROFILE, DEFAULT_RULES } from '../../map/grid-map.ts';
import type { Profile, Terrain } from '../../map/schema.ts';
import type { TerrainStyle } from '../shared/palette.ts';

const TRAVELLERS = ['walker', 'bicycle', 'car'];
const X = null;

/** Colour, symbol, then the cost per metre for each traveller. `X` is blocked. A terrain's own cost is the walker's. */
const CITY = {
  ground: ['#ddd7c9', '.', 2, 5, X],
  building: ['#8a8f9c', '@', X, X, X],
  roof: ['#b3b6bf', '^', X, X, X],
  barrier: ['#4a5260', '#', X, X, X],
  rail: ['#6b5b73', '|', X, X, X],
  water: ['#8fc1e3', 'W', X, X, X],
  park: ['#bfdca8', 'G', 1.5, 4, X],
  forest: ['#8db98a', 'T', 3, 8, X],
  'car park': ['#d9d9de', 'P', 1.3, 1.5, 4],
  path: ['#f7efdf', ':', 1, 1.6, X],
  steps: ['#d9a98c', '%', 1.6, 10, X],
  cycleway: ['#cfe0f2', 'c', 1.2, 1, X],
  crossing: ['#f3e7c2', 'x', 1.3, 1.6, 1.5],
  street: ['#ffffff', '=', 1.2, 1.2, 2],
  'main road': ['#f8cd72', 'M', 1.8, 1.5, 1.3],
  motorway: ['#e2914b', 'H', X, X, 1],
  tunnel: ['#a99f93', 'u', X, X, 1.3],
} as const satisfies Record<string, readonly [string, string, ...(number | null)[]]>;

export type CityTerrain = keyof typeof CITY;

export function cityTerrain(name: CityTerrain): TerrainStyle {
  const [colour, symbol, cost] = CITY[name];
  return { name, colour, symbol, cost };
}

export const CITY_TERRAINS: readonly TerrainStyle[] = (Object.keys(CITY) as CityTerrain[]).map(cityTerrain);

/** Terrains that the user named or priced, which are not in `untouched`, cost every traveller the same. */
export function cityProfiles(untouched: readonly Terrain[]): Profile[] {
  return TRAVELLERS.map((name, traveller) => {
    const costs = untouched.flatMap(({ id, name: terrain, cost: own }) => {
      if (!Object.hasOwn(CITY, terrain)) return [];
      const [, , ...byTraveller] = CITY[terrain as CityTerrain];
      return byTraveller[traveller] === own ? [] : { terrain: id, cost: byTraveller[traveller] };
    });
    return { id: traveller === 0 ? DEFAULT_PROFILE.id : name, name, rules: { ...DEFAULT_RULES, costs } };
  });
}
