// Changes to named points and to the routes that run through them.
import type { MapState } from '../../app/service/api.ts';
import type { Edit } from '../../core/edit/schema.ts';
import type { Point } from '../../core/map/geometry.ts';
import type { Place, SavedRoute } from '../../core/map/schema.ts';
import { commit } from './editing.ts';
import { freeColour, freeName, ROUTE_COLOURS } from './naming.ts';
import { activeProfile, activeRoute } from './selection.ts';
import { activeRouteId } from './workspace.ts';

const GIVEN_NAME = /^(Start|Via|Goal)( \d+)?$/;

export function isRoundTrip({ stops }: SavedRoute): boolean {
  return stops.length > 2 && stops[0] === stops.at(-1);
}

/** A click with the route tool: it places the start, then the goal, and after that moves the goal. */
export async function placeStop(at: Point): Promise<boolean> {
  let routeId = '';
  const done = await commit('Place stop', (map) => {
    const route = activeRoute.peek() ?? newRoute(map);
    routeId = route.id;
    const { stops } = route;
    if (stops.length < 2) return addStop(map, route, stops.length, at);
    const index = stops.length - (isRoundTrip(route) ? 2 : 1);
    const goal = stops[index];
    // A goal that is also another stop, here or on another route, must stay where it is for that one.
    const uses = map.routes.flatMap((other) => other.stops).filter((id) => id === goal).length;
    if (uses === 1) return changed(map, goal, { at });
    return addStop(map, { ...route, stops: stops.toSpliced(index, 1) }, index, at);
  });
  if (done) activeRouteId.value = routeId;
  return done;
}

/** `index` is the position that the new stop takes among the route's stops. */
export function insertWaypoint(routeId: string, index: number, at: Point): Promise<boolean> {
  return editRoute('Add waypoint', routeId, (map, route) => addStop(map, route, index, at));
}

export function addPlace(at: Point): Promise<boolean> {
  return commit('Add point', (map) => [{ kind: 'put-place', place: newPlace(map, 'Point', at) }]);
}

export function movePlace(id: string, at: Point): Promise<boolean> {
  return changePlace('Move point', id, { at });
}

export function changePlace(label: string, id: string, change: Partial<Place>): Promise<boolean> {
  return commit(label, (map) => changed(map, id, change));
}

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

export function removeStop(routeId: string, index: number): Promise<boolean> {
  return editRoute('Remove stop', routeId, (map, route) => [
    { kind: 'put-route', route: { ...route, stops: route.stops.toSpliced(index, 1) } },
    ...dropUnnamed(map, route.stops.slice(index, index + 1)),
  ]);
}

export function deleteRoute(routeId: string): Promise<boolean> {
  return editRoute('Delete route', routeId, (map, route) => [
    { kind: 'delete-route', id: routeId },
    ...dropUnnamed(map, route.stops),
  ]);
}

function editRoute(
  label: string,
  routeId: string,
  edits: (map: MapState, route: SavedRoute) => Edit[],
): Promise<boolean> {
  return commit(label, (map) => map.routes.filter(({ id }) => id === routeId).flatMap((route) => edits(map, route)));
}

/** A point that nobody named goes with the last stop that used it. */
function dropUnnamed(map: MapState, leaving: readonly string[]): Edit[] {
  const all = map.routes.flatMap((route) => route.stops);
  const count = (stops: readonly string[], id: string): number => stops.filter((stop) => stop === id).length;
  return map.places
    .filter(({ id, name }) => leaving.includes(id) && GIVEN_NAME.test(name) && count(all, id) === count(leaving, id))
    .map(({ id }) => ({ kind: 'delete-place', id }));
}

function addStop(map: MapState, route: SavedRoute, index: number, at: Point): Edit[] {
  const role = index === 0 ? 'Start' : index < route.stops.length ? 'Via' : 'Goal';
  const place = newPlace(map, role, at);
  return [
    { kind: 'put-place', place },
    { kind: 'put-route', route: { ...route, visible: true, stops: route.stops.toSpliced(index, 0, place.id) } },
  ];
}

function changed(map: MapState, id: string, change: Partial<Place>): Edit[] {
  return map.places
    .filter((place) => place.id === id)
    .map((place) => ({ kind: 'put-place', place: { ...place, ...change } }));
}

function newPlace(map: MapState, stem: string, at: Point): Place {
  return { id: crypto.randomUUID(), name: freeName(stem, map.places), at };
}

function newRoute(map: MapState): SavedRoute {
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
