// Changes to a saved route as a whole.
import type { MapState } from '../../app/service/api.ts';
import type { Edit } from '../../core/edit/schema.ts';
import type { SavedRoute, SearchOptions } from '../../core/map/schema.ts';
import { activeProfile } from '../state/active.ts';
import { commit } from '../state/editing.ts';
import { activeRouteId } from '../state/workspace.ts';
import { freeColour, freeName, ROUTE_COLOURS } from './naming.ts';
import { deleteUnnamed } from './places.ts';
import { randomSeed } from './seed.ts';

export async function addRoute(): Promise<void> {
  const id = crypto.randomUUID();
  const done = await commit('Add route', (map) => [{ kind: 'put-route', route: { ...newRoute(map), id } }]);
  if (done) activeRouteId.value = id;
}

export function changeRoute(
  label: string,
  routeId: string,
  change: (route: SavedRoute) => Partial<SavedRoute>,
): Promise<boolean> {
  return editRoute(label, routeId, (_, route) => [{ kind: 'put-route', route: { ...route, ...change(route) } }]);
}

export function deleteRoute(routeId: string): Promise<boolean> {
  return editRoute('Delete route', routeId, (map, route) => [
    { kind: 'delete-route', id: routeId },
    ...deleteUnnamed(map, route.stops),
  ]);
}

export function changeSearch(route: SavedRoute, change: SearchOptions): Promise<boolean> {
  return changeRoute('Change search', route.id, ({ search }) => ({ search: { ...search, ...change } }));
}

export function shuffleRoute(route: SavedRoute): Promise<boolean> {
  return changeSearch(route, { seed: randomSeed() });
}

export function editRoute(
  label: string,
  routeId: string,
  edits: (map: MapState, route: SavedRoute) => Edit[],
): Promise<boolean> {
  return commit(label, (map) => map.routes.filter(({ id }) => id === routeId).flatMap((route) => edits(map, route)));
}

export function newRoute(map: MapState): SavedRoute {
  return {
    id: crypto.randomUUID(),
    name: freeName('Route', map.routes),
    colour: freeColour(ROUTE_COLOURS, map.routes),
    visible: true,
    profile: activeProfile.peek().id,
    stops: [],
    search: {},
  };
}
