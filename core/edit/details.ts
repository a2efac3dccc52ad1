// Edits to what a map holds besides its cells. Each leaves every reference between those things whole.
import { InputError } from '../errors.ts';
import { contains, type Point } from '../map/geometry.ts';
import type { GridMap } from '../map/grid-map.ts';
import { MAX_ITEMS, MAX_TERRAINS } from '../map/limits.ts';
import type { Place, Profile, SavedRoute, Terrain } from '../map/schema.ts';

export function putTerrain(map: GridMap, terrain: Terrain): GridMap {
  for (const { id, name, symbol } of map.terrains) {
    if (id === terrain.id) continue;
    if (name === terrain.name) throw new InputError(`there is already a terrain named "${name}"`);
    if (symbol !== null && symbol === terrain.symbol) {
      throw new InputError(`the symbol ${symbol} already stands for "${name}"`);
    }
  }
  return { ...map, terrains: put(map.terrains, terrain) };
}

/** The terrain of that name. If there is none, `terrain` is added under a free id, less its symbol if that is taken. */
export function adoptTerrain(terrains: Terrain[], terrain: Omit<Terrain, 'id'>): Terrain {
  const namesake = terrains.find(({ name }) => name === terrain.name);
  if (namesake) return namesake;
  if (terrains.length === MAX_TERRAINS) {
    throw new InputError(`no room for the terrain "${terrain.name}": a map holds at most ${MAX_TERRAINS}`);
  }
  let id = 0;
  while (terrains.some((other) => other.id === id)) id++;
  const symbol = terrains.some((other) => other.symbol === terrain.symbol) ? null : terrain.symbol;
  const adopted = { ...terrain, id, symbol };
  terrains.push(adopted);
  return adopted;
}

/** Takes a terrain that no cell holds out of the palette and the profiles. */
export function dropTerrain(map: GridMap, id: number): GridMap {
  const profiles = map.profiles.map((profile) => ({
    ...profile,
    rules: { ...profile.rules, costs: profile.rules.costs.filter(({ terrain }) => terrain !== id) },
  }));
  return { ...map, terrains: without(map.terrains, id, 'terrain'), profiles };
}

export function putProfile(map: GridMap, profile: Profile): GridMap {
  if (map.profiles.some(({ id, name }) => id !== profile.id && name === profile.name)) {
    throw new InputError(`there is already a profile named "${profile.name}"`);
  }
  for (const { terrain } of profile.rules.costs) checkExists(map.terrains, terrain, 'terrain');
  return { ...map, profiles: limited(put(map.profiles, profile), 'profile') };
}

export function deleteProfile(map: GridMap, id: string): GridMap {
  const profiles = without(map.profiles, id, 'profile');
  if (profiles.length === 0) throw new InputError('a map needs at least one profile');
  const routes = map.routes.map((route) => (route.profile === id ? { ...route, profile: profiles[0].id } : route));
  return { ...map, profiles, routes };
}

export function putPlace(map: GridMap, place: Place): GridMap {
  checkOnMap(map, place.at);
  return { ...map, places: limited(put(map.places, place), 'place') };
}

export function deletePlace(map: GridMap, id: string): GridMap {
  return withPlaces(map, without(map.places, id, 'place'));
}

/** Routes lose the stops that are not among `places`. */
export function withPlaces(map: GridMap, places: Place[]): GridMap {
  const ids = new Set(places.map(({ id }) => id));
  const routes = map.routes.map((route) => ({ ...route, stops: route.stops.filter((stop) => ids.has(stop)) }));
  return { ...map, places, routes };
}

export function putRoute(map: GridMap, route: SavedRoute): GridMap {
  checkExists(map.profiles, route.profile, 'profile');
  for (const stop of route.stops) checkExists(map.places, stop, 'place');
  return { ...map, routes: limited(put(map.routes, route), 'route') };
}

export function deleteRoute(map: GridMap, id: string): GridMap {
  return { ...map, routes: without(map.routes, id, 'route') };
}

export function checkOnMap({ grid }: GridMap, at: Point): void {
  if (!contains(grid, at)) throw new InputError(`${at.join(',')} is outside the ${grid.width}x${grid.height} map`);
}

interface Identified {
  readonly id: string | number;
}

export function checkExists(items: readonly Identified[], id: Identified['id'], noun: string): void {
  if (!items.some((item) => item.id === id)) throw new InputError(`the map has no ${noun} with the id ${id}`);
}

function put<Item extends Identified>(items: readonly Item[], item: Item): Item[] {
  const at = items.findIndex(({ id }) => id === item.id);
  return at < 0 ? [...items, item] : items.with(at, item);
}

function without<Item extends Identified>(items: readonly Item[], id: Item['id'], noun: string): Item[] {
  checkExists(items, id, noun);
  return items.filter((item) => item.id !== id);
}

function limited<Item>(items: Item[], noun: keyof typeof MAX_ITEMS): Item[] {
  if (items.length > MAX_ITEMS[noun]) throw new InputError(`a map holds at most ${MAX_ITEMS[noun]} ${noun}s`);
  return items;
}
