// Changes to the stops of a route.
import type { MapState } from '../../app/service/api.ts';
import type { Edit } from '../../core/edit/schema.ts';
import { samePoint, type Point } from '../../core/map/geometry.ts';
import { stopsOf } from '../../core/map/grid-map.ts';
import type { SavedRoute } from '../../core/map/schema.ts';
import { touchedCells } from '../../core/planner/steps.ts';
import { activeRoute, type Journey } from '../state/active.ts';
import { service } from '../state/connection.ts';
import { commit } from '../state/editing.ts';
import { runJob } from '../state/jobs.ts';
import { notify } from '../state/notices.ts';
import { activeRouteId, routeViews } from '../state/workspace.ts';
import { deleteUnnamed, isUnnamed, newPlace, placeEdits } from './places.ts';
import { changeRoute, editRoute, newRoute } from './routes.ts';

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
    const goal = stopsOf(map, route)[index];
    // A point that someone named, or that is also another stop here or on another route, must stay where it is.
    const uses = map.routes.flatMap((other) => other.stops).filter((id) => id === goal.id).length;
    if (uses === 1 && isUnnamed(goal)) return placeEdits(map, goal.id, { at });
    return addStop(map, { ...route, stops: stops.toSpliced(index, 1) }, index, at);
  });
  if (done) activeRouteId.value = routeId;
  return done;
}

/** `index` is the position that the new stop takes among the route's stops. */
export function insertWaypoint(routeId: string, index: number, at: Point): Promise<boolean> {
  return editRoute('Add waypoint', routeId, (map, route) => addStop(map, route, index, at));
}

export function removeStop(routeId: string, index: number): Promise<boolean> {
  return editRoute('Remove stop', routeId, (map, route) => {
    const stops = keepingRoundTrip(route, index, (all) => all.toSpliced(index, 1));
    const leaving = route.stops.filter((id) => !stops.includes(id));
    return [{ kind: 'put-route', route: { ...route, stops } }, ...deleteUnnamed(map, leaving)];
  });
}

/** Halfway along the last leg, where it changes nothing until it is dragged. */
export function addWaypoint(route: SavedRoute, { stops }: Journey): Promise<boolean> {
  const points: readonly Point[] = routeViews.peek().get(route.id)?.result.points ?? [];
  const legStart = points.slice(0, -1).findLastIndex((point) => samePoint(point, stops[stops.length - 2]));
  const cells = touchedCells(legStart < 0 ? stops.slice(-2) : points.slice(legStart));
  return insertWaypoint(route.id, stops.length - 1, cells[cells.length >> 1]);
}

/** It becomes the goal, or the last stop before a return to the start. */
export function appendStop(route: SavedRoute, place: string): Promise<boolean> {
  return changeRoute('Add stop', route.id, (latest) => ({
    stops: latest.stops.toSpliced(isRoundTrip(latest) ? -1 : latest.stops.length, 0, place),
  }));
}

export function moveStop(route: SavedRoute, from: number, to: number): Promise<boolean> {
  return changeRoute('Reorder stops', route.id, (latest) => ({
    stops: keepingRoundTrip(latest, from, (stops) => stops.toSpliced(from, 1).toSpliced(to, 0, stops[from])),
  }));
}

export function reverseRoute(route: SavedRoute): Promise<boolean> {
  return changeRoute('Reverse route', route.id, ({ stops }) => ({ stops: stops.toReversed() }));
}

export function toggleRoundTrip(route: SavedRoute): Promise<boolean> {
  return changeRoute('Change return to start', route.id, (latest) => ({
    stops: isRoundTrip(latest) ? latest.stops.slice(0, -1) : [...latest.stops, latest.stops[0]],
  }));
}

export async function orderStops(route: SavedRoute, journey: Journey): Promise<void> {
  const roundTrip = isRoundTrip(route);
  const stops = roundTrip ? journey.stops.slice(0, -1) : journey.stops;
  const best = await runJob('Ordering stops', (job) => service().orderStops({ ...journey, stops, roundTrip, job }));
  if (!best) throw new Error('A stop cannot be reached from the start. Move it or remove it, then try again.');
  if (best.order.every((stop, index) => stop === index)) {
    return notify('The stops are already in the best order found.');
  }
  const ordered = [...best.order, ...(roundTrip ? [0] : [])].map((index) => route.stops[index]);
  if (await changeRoute('Order stops', route.id, () => ({ stops: ordered }))) {
    notify(best.optimal ? 'The stops are now in the cheapest order.' : 'The stops are now in the best order found.');
  }
}

/** The stops after `change` to the one at `index`. A round trip stays one, unless that stop is the return itself. */
function keepingRoundTrip(route: SavedRoute, index: number, change: (stops: string[]) => string[]): string[] {
  if (!isRoundTrip(route) || index === route.stops.length - 1) return change(route.stops);
  const stops = change(route.stops.slice(0, -1));
  return stops.length > 1 ? [...stops, stops[0]] : stops;
}

function addStop(map: MapState, route: SavedRoute, index: number, at: Point): Edit[] {
  const role = index === 0 ? 'Start' : index < route.stops.length ? 'Via' : 'Goal';
  const place = newPlace(map, role, at);
  return [
    { kind: 'put-place', place },
    { kind: 'put-route', route: { ...route, visible: true, stops: route.stops.toSpliced(index, 0, place.id) } },
  ];
}
