import type { Placed } from '../hierarchy/abstract-search.ts';
import { corridorAround, stitch } from '../hierarchy/corridor.ts';
import type { Point } from '../map/geometry.ts';
import type { Algorithm } from '../map/schema.ts';
import { searchBlindly } from '../search/blind-search.ts';
import type { CellLandmarks } from '../search/cell-landmarks.ts';
import type { Arrival } from '../search/heading-search.ts';
import type { Leg } from '../search/leg.ts';
import { BudgetError } from '../search/search-space.ts';
import type { Watch } from '../search/watch.ts';
import type { Engine } from './engine.ts';
import { straighten } from './straighten.ts';

/** How to search, once the query's options have been weighed against the rules. */
export interface Method {
  readonly algorithm: Exclude<Algorithm, 'auto'>;
  readonly weight: number;
  readonly landmarks: CellLandmarks | undefined;
  readonly random: (() => number) | undefined;
}

export interface Legs {
  /** The turning points from each stop to the next. */
  readonly lines: Point[][];
  /** Undefined where the search does not know it. */
  readonly cost: number | undefined;
  readonly opened: readonly Placed[];
  readonly abstractRoute: readonly Point[];
}

/** Cells either side of the abstract route that the exact search may use as well. */
const MARGIN = 4;
/** The abstract route ignores turns, so the route with fewest may lie further from it. */
const TURNING_MARGIN = 12;
/** Going by an entrance is a large detour for a short route, and a wide corridor costs it little. */
const [SHORT_ROUTE_PAGES, SHORT_ROUTE_MARGIN] = [12, 32];

/** Finds the way through stops that are all connected, and of which no two in a row are the same. */
export function findLegs(engine: Engine, stops: readonly Point[], method: Method, watch: Watch): Legs {
  const { weight, landmarks, random } = method;
  const legs: Leg[] = [];
  for (let i = 1; i < stops.length; i++) {
    legs.push({ from: stops[i - 1], to: stops[i], watch, weight, landmarks, random, corridor: undefined });
  }
  return method.algorithm === 'hpa' ? findHierarchically(engine, legs) : findDirectly(engine, legs, method.algorithm);
}

function findDirectly(engine: Engine, legs: readonly Leg[], algorithm: Method['algorithm']): Legs {
  const { field } = engine;
  const lines: Point[][] = [];
  let cost: number | undefined = 0;
  if (algorithm === 'bfs' || algorithm === 'dfs') {
    for (const leg of legs) lines.push(searchBlindly(field, engine.cells, leg, algorithm)!);
    cost = undefined;
  } else if (field.rules.turnCost > 0) {
    let arrivals: Arrival[] = [];
    for (const leg of legs) arrivals = engine.headings.find(leg, arrivals, leg === legs.at(-1));
    for (let arrival: Arrival | undefined = arrivals[0]; arrival; arrival = arrival.previous)
      lines.unshift(arrival.points);
    cost = undefined;
  } else {
    for (const leg of legs) {
      const path = (algorithm === 'jps' ? engine.jumps : engine.cells).find(leg)!;
      lines.push(leg.random ? path.points : straighten(field, path.points));
      // Weighted A* may find a cheaper way to a cell after it has gone on from there.
      cost = cost === undefined || leg.weight! > 1 ? undefined : cost + path.cost;
    }
  }
  return { lines, cost, opened: [], abstractRoute: [] };
}

function findHierarchically(engine: Engine, legs: readonly Leg[]): Legs {
  const { field, hierarchy, router, aids } = engine;
  let opened: Placed[] = [];
  const stitched: Point[][] = [];
  const narrowed = legs.map((leg): Leg => {
    const visits = router.route(leg.from, leg.to, aids.entrances, leg.watch);
    const line = stitch(hierarchy, leg.from, leg.to, visits, leg.watch);
    opened = opened.concat(router.opened);
    stitched.push(line);
    const margin =
      visits.length <= SHORT_ROUTE_PAGES ? SHORT_ROUTE_MARGIN : field.rules.turnCost > 0 ? TURNING_MARGIN : MARGIN;
    return { ...leg, corridor: corridorAround(visits, line, margin) };
  });
  const abstractRoute = stitched.flat();
  try {
    return { ...findDirectly(engine, narrowed, 'astar'), opened, abstractRoute };
  } catch (error) {
    if (!(error instanceof BudgetError)) throw error;
    return { lines: stitched.map((line) => straighten(field, line)), cost: undefined, opened, abstractRoute };
  }
}
