import type { Placed } from '../hierarchy/abstract-search.ts';
import { stitch } from '../hierarchy/stitch.ts';
import type { Point } from '../map/geometry.ts';
import type { Algorithm } from '../map/schema.ts';
import { extendLine, routeLength } from '../rules/line-cost.ts';
import { searchBlindly } from '../search/blind-search.ts';
import type { CellLandmarks } from '../search/cell-landmarks.ts';
import { corridorAlong } from '../search/corridor.ts';
import type { Arrival } from '../search/heading-search.ts';
import type { Leg } from '../search/leg.ts';
import { BudgetError } from '../search/search-space.ts';
import type { Watch } from '../search/watch.ts';
import type { Engine } from './engine.ts';
import { straighten, tighten } from './straighten.ts';

/** How to search, once the query's options have been weighed against the rules. */
export interface Method {
  readonly algorithm: Exclude<Algorithm, 'auto'>;
  readonly weight: number;
  readonly landmarks: CellLandmarks | undefined;
  readonly random: (() => number) | undefined;
  readonly runsAhead: boolean;
}

export interface Legs {
  /** The turning points from each stop to the next. */
  readonly lines: Point[][];
  /** Undefined where the search does not know it. */
  readonly cost: number | undefined;
  readonly opened: readonly Placed[];
  readonly abstractRoute: readonly Point[];
}

/**
 * The corridor is as wide as this many cells allow. A short route, for which going by an entrance is a large detour,
 * gets a wide one; on a long route the detours average out.
 */
const [CORRIDOR_CELLS, TURNING_CORRIDOR_CELLS] = [18_000, 13_000];
const [MIN_RADIUS, MAX_RADIUS] = [5, 48];
/** The abstract route ignores turns, so the best one with them is sought in all pages this near to it. */
const SKETCH_RADIUS = 40;

/** Finds the way through stops that are all connected, and of which no two in a row are the same. */
export function findLegs(engine: Engine, stops: readonly Point[], method: Method, watch: Watch): Legs {
  const { weight, landmarks, random, runsAhead } = method;
  const legs: Leg[] = [];
  for (let i = 1; i < stops.length; i++) {
    legs.push({ from: stops[i - 1], to: stops[i], watch, weight, landmarks, random, runsAhead, corridor: undefined });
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
      const path =
        algorithm === 'jps'
          ? engine.jumps.find(leg, (points, tables) => straighten(field, points, tables))!
          : engine.cells.find(leg)!;
      lines.push(algorithm === 'jps' || leg.random ? path.points : straighten(field, path.points));
      // Weighted A* may find a cheaper way to a cell after it has gone on from there.
      cost = cost === undefined || leg.weight! > 1 ? undefined : cost + path.cost;
    }
  }
  return { lines, cost, opened: [], abstractRoute: [] };
}

function findHierarchically(engine: Engine, legs: readonly Leg[]): Legs {
  const { field, hierarchy, router, aids } = engine;
  let opened: Placed[] = [];
  const stitched = legs.map(({ from, to, watch }) => {
    const visits = router.route(from, to, aids.entranceLandmarks(), watch);
    opened = opened.concat(router.opened);
    return stitch(hierarchy, from, to, visits);
  });
  const abstractRoute = stitched.flat().flatMap(({ points }) => points);
  const refine = (parts: readonly Leg[], lines: readonly Point[][]): Legs | undefined => {
    try {
      return findDirectly(
        engine,
        parts.map((leg, i) => narrow(engine, leg, lines[i])),
        'dijkstra',
      );
    } catch (error) {
      if (error instanceof BudgetError) return undefined;
      throw error;
    }
  };
  const whole =
    stitched.every((stretches) => stretches.length === 1) &&
    refine(
      legs,
      stitched.map(([{ points }]) => points),
    );
  // Straightening may leave the corridor, and so cost less than the search found.
  if (whole) return { lines: whole.lines, cost: undefined, opened, abstractRoute };

  const lines = stitched.map((stretches, i) => {
    const line: Point[] = [];
    for (const { points, isOpen } of stretches) {
      const refined =
        isOpen || points.length < 2
          ? undefined
          : refine([{ ...legs[i], from: points[0], to: points.at(-1)! }], [points]);
      for (const point of refined?.lines[0] ?? points) extendLine(line, point);
    }
    return tighten(field, line);
  });
  return { lines, cost: undefined, opened, abstractRoute };
}

/** Keeps a leg to a corridor round a rough route. Nearly all of one gets searched, so a heuristic would not pay. */
function narrow({ field, headings }: Engine, leg: Leg, rough: Point[]): Leg {
  const turns = field.rules.turnCost > 0;
  const guide = tighten(field, rough);
  const line = turns
    ? headings.sketch({ ...leg, corridor: { pages: corridorAlong(guide, SKETCH_RADIUS).pages } }, guide)
    : guide;
  const affordable = Math.floor((turns ? TURNING_CORRIDOR_CELLS : CORRIDOR_CELLS) / (2 * routeLength(line)));
  return { ...leg, weight: 0, corridor: corridorAlong(line, Math.min(MAX_RADIUS, Math.max(MIN_RADIUS, affordable))) };
}
