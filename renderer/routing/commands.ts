// What can be done to a route as a whole, from its panel and from the menus.
import type { RouteFormat } from '../../core/formats/schema.ts';
import type { Point } from '../../core/map/geometry.ts';
import type { SavedRoute, SearchOptions } from '../../core/map/schema.ts';
import { touchedCells } from '../../core/planner/steps.ts';
import { service } from '../state/connection.ts';
import { download } from '../state/downloads.ts';
import { runJob } from '../state/jobs.ts';
import { notify } from '../state/notices.ts';
import type { Journey } from '../state/selection.ts';
import { changeRoute, insertWaypoint, isRoundTrip } from '../state/stops.ts';
import { routeViews } from '../state/workspace.ts';
import { randomSeed } from '../ui/seed.ts';

export function toggleRoundTrip(route: SavedRoute): Promise<boolean> {
  return changeRoute('Change return to start', route.id, (latest) => ({
    stops: isRoundTrip(latest) ? latest.stops.slice(0, -1) : [...latest.stops, latest.stops[0]],
  }));
}

export function reverseRoute(route: SavedRoute): Promise<boolean> {
  return changeRoute('Reverse route', route.id, ({ stops }) => ({ stops: stops.toReversed() }));
}

/** It becomes the goal, or the last stop before a return to the start. */
export function appendStop(route: SavedRoute, place: string): Promise<boolean> {
  return changeRoute('Add stop', route.id, (latest) => ({
    stops: latest.stops.toSpliced(isRoundTrip(latest) ? -1 : latest.stops.length, 0, place),
  }));
}

export function moveStop(route: SavedRoute, from: number, to: number): Promise<boolean> {
  return changeRoute('Reorder stops', route.id, ({ stops }) => ({
    stops: stops.toSpliced(from, 1).toSpliced(to, 0, stops[from]),
  }));
}

export function changeSearch(route: SavedRoute, change: SearchOptions): Promise<boolean> {
  return changeRoute('Change search', route.id, ({ search }) => ({ search: { ...search, ...change } }));
}

export function shuffleRoute(route: SavedRoute): Promise<boolean> {
  return changeSearch(route, { seed: randomSeed() });
}

/** Halfway along the last leg, where it changes nothing until it is dragged. */
export function addWaypoint(route: SavedRoute, { stops }: Journey): Promise<boolean> {
  const [x, y] = stops[stops.length - 2];
  const points: readonly Point[] = routeViews.peek().get(route.id)?.result.points ?? [];
  const legStart = points.slice(0, -1).findLastIndex((point) => point[0] === x && point[1] === y);
  const cells = touchedCells(legStart < 0 ? stops.slice(-2) : points.slice(legStart));
  return insertWaypoint(route.id, stops.length - 1, cells[cells.length >> 1]);
}

export async function orderStops(route: SavedRoute, journey: Journey): Promise<void> {
  const roundTrip = isRoundTrip(route);
  const stops = roundTrip ? journey.stops.slice(0, -1) : journey.stops;
  const best = await runJob('Ordering stops', (job) => service().orderStops({ ...journey, stops, roundTrip, job }));
  if (!best) throw new Error('A stop cannot be reached from the start. Move it or remove it, then try again.');
  if (best.order.every((stop, index) => stop === index))
    return notify('The stops are already in the best order found.');
  const ordered = [...best.order, ...(roundTrip ? [0] : [])].map((index) => route.stops[index]);
  if (await changeRoute('Order stops', route.id, () => ({ stops: ordered }))) {
    notify(best.optimal ? 'The stops are now in the cheapest order.' : 'The stops are now in the best order found.');
  }
}

export function exportRoutes(map: string, routes: string[], format: RouteFormat, stop?: AbortSignal): Promise<void> {
  return download((job) => service().exportRoutes({ map, routes, format, job }), stop);
}
