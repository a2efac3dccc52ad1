// The second half of HPA*: an exact search in a band round the stitched route takes out its detours to entrances.
import type { Stretch } from '../hierarchy/stitch.ts';
import type { Point } from '../map/geometry.ts';
import { extendLine, routeLength } from '../rules/line-cost.ts';
import { corridorAlong } from '../search/corridor.ts';
import type { Leg } from '../search/leg.ts';
import { outlineAround, piecesOf } from '../search/outline.ts';
import { BudgetError } from '../search/search-space.ts';
import type { Engine } from './engine.ts';
import { searchLegs } from './legs.ts';
import { tighten } from './tighten.ts';

/**
 * A band is as wide as so many cells allow. A short route, for which going by an entrance is a large detour, gets a
 * wide one; on a long route the detours average out.
 */
const SWEPT_BAND = { cells: 24_000, minRadius: 7 };
const SEARCHED_BAND = { cells: 13_000, minRadius: 5 };
const MAX_RADIUS = 48;
/** The abstract route ignores turns, so the best one with them is sought in all pages this near to it. */
const SKETCH_RADIUS = 40;
/** With what its arrays keep spare. */
const SWEPT_CELL_BYTES = 128;

/** `stitched` holds the stretches of each leg. Returns each leg's turning points. */
export function refine(engine: Engine, legs: readonly Leg[], stitched: readonly Stretch[][]): Point[][] {
  const { field } = engine;
  // A sweep knows nothing of headings, nor of other routes as cheap.
  const sweeps = field.rules.turnCost === 0 && !legs[0]?.random;
  // Searched together, legs carry their heading through waypoints.
  if (!sweeps && legs.length > 1 && stitched.every((stretches) => stretches.length === 1)) {
    const roughs = stitched.map(([{ points }]) => points);
    const lines = searchBands(engine, legs, roughs);
    if (lines) return lines;
  }
  return stitched.map((stretches, i) => {
    const parts = stretches.map(({ points, isOpen }) => {
      if (isOpen || points.length < 2) return points;
      const leg = { ...legs[i], from: points[0], to: points.at(-1)! };
      if (sweeps) return engine.straightener.straighten(sweepBand(engine, leg, points));
      return searchBands(engine, [leg], [points])?.[0] ?? tighten(field, points);
    });
    if (parts.length === 1) return parts[0];
    const line: Point[] = [];
    for (const point of parts.flat()) extendLine(line, point);
    return tighten(field, line);
  });
}

function radiusFor(line: readonly Point[], { cells, minRadius }: typeof SWEPT_BAND): number {
  return Math.min(MAX_RADIUS, Math.max(minRadius, Math.floor(cells / (2 * routeLength(line)))));
}

/** A band too long for the budget is swept in parts, which meet at points of the rough route. */
function sweepBand({ sweep, budget }: Engine, { watch }: Leg, rough: readonly Point[]): Point[] {
  const radius = radiusFor(rough, SWEPT_BAND);
  const pieces = piecesOf(rough);
  const line: Point[] = [];
  let startsPart = true;
  for (const piece of pieces) {
    const outline = outlineAround(piece, radius);
    if (startsPart) sweep.cover(outline).from(piece[0]);
    else sweep.extend(outline);
    sweep.report(watch);
    startsPart = piece === pieces.at(-1) || sweep.cells * SWEPT_CELL_BYTES > budget;
    if (startsPart) for (const point of sweep.pathTo(piece.at(-1)!)) extendLine(line, point);
  }
  return line;
}

/** Undefined if that would pass the budget. Nearly all of a band gets searched, so a heuristic would not pay. */
function searchBands(engine: Engine, legs: readonly Leg[], roughs: readonly Point[][]): Point[][] | undefined {
  const { field, headings } = engine;
  const narrow = (leg: Leg, i: number): Leg => {
    let line = tighten(field, roughs[i]);
    if (field.rules.turnCost > 0)
      line = headings.sketch({ ...leg, corridor: { pages: corridorAlong(line, SKETCH_RADIUS).pages } }, line);
    return { ...leg, weight: 0, corridor: corridorAlong(line, radiusFor(line, SEARCHED_BAND)) };
  };
  try {
    return searchLegs(engine, legs.map(narrow), 'dijkstra').lines;
  } catch (error) {
    if (error instanceof BudgetError) return undefined;
    throw error;
  }
}
