import { writeRoutes, type NamedRoute } from '../../core/formats/routes.ts';
import type { RouteFormat } from '../../core/formats/schema.ts';
import type { Point } from '../../core/map/geometry.ts';
import type { GridMap } from '../../core/map/grid-map.ts';
import type { Planner } from '../../core/planner/planner.ts';
import type { RouteQuery } from '../../core/planner/types.ts';
import { planWithAccount } from '../operations/route.ts';
import { EXIT } from './exit-status.ts';
import { writeOutput, type OutputFlags } from './output.ts';
import { tell } from './terminal.ts';

export type RouteOutputFlags = OutputFlags<RouteFormat | 'text'>;

export interface RouteWithStops extends NamedRoute {
  readonly stops: readonly Point[];
}

export function planNamed(planner: Planner, name: string, query: RouteQuery): RouteWithStops {
  return { name, stops: query.stops, ...planWithAccount(planner, query) };
}

export async function writeRouteOutput(map: GridMap, routes: RouteWithStops[], flags: RouteOutputFlags): Promise<void> {
  await writeOutput(
    flags,
    flags.format === 'text' ? drawn(map, routes) : [await writeRoutes(map, routes, flags.format)],
  );
  for (const { name, result } of routes) {
    if (result.note) tell(`${name}: ${result.note}`);
    if (result.status === 'found') continue;
    const offer = result.nearestFree ? `; the nearest free cell is ${result.nearestFree.join()}` : '';
    tell(`${name}: no route (${result.status})${offer}`);
    process.exitCode = EXIT.noRoute;
  }
}

async function* drawn(map: GridMap, routes: RouteWithStops[]): AsyncIterable<string> {
  const { drawRouteText } = await import('../../core/formats/route-text.ts');
  for (const { result, stops } of routes) yield* drawRouteText(map, result, stops);
}
