// The second half of HPA*: a search in a band round the stitched route takes out its detours to entrances.
import type { Stretch } from '../hierarchy/stitch.ts';
import { clamp, type Point } from '../map/geometry.ts';
import { extendLine, routeCost, routeLength } from '../rules/line-cost.ts';
import { corridorAlong } from '../search/corridor.ts';
import type { Leg } from '../search/leg.ts';
import { outlineAround, piecesOf } from '../search/sweep/outline.ts';
import { BudgetError } from '../search/budget.ts';
import { Sweep } from '../search/sweep/sweep.ts';
import type { SearchWatch } from '../search/watch.ts';
import type { Engine } from './engine.ts';
import { searchLegs } from './legs.ts';
import { tighten } from './tighten.ts';

/**
 * A band is as wide as so many cells allow. A short route, for which going by an entrance is a large detour, gets a
 * wide one; on a long route the detours average out. The abstract route ignores turns, so the best one with them may
 * lie some streets away.
 */
const PLAIN_BAND = { cells: 24_000, minRadius: 8, maxRadius: 48, pieceLength: 512 };
const TURNING_BAND = { cells: 200_000, minRadius: 112, maxRadius: 128, pieceLength: 8192 };
/** Past this, a band narrows whatever is lost, down to the plain one. */
const MAX_BAND_CELLS = 3_000_000;
/** With what its arrays keep spare. */
const SWEPT_CELL_BYTES = 64;

/** `stitched` holds the stretches of each leg. Returns each leg's turning points. */
export function refine(engine: Engine, legs: readonly Leg[], stitched: readonly Stretch[][]): Point[][] {
  const { field } = engine;
  const lines = stitched.map((stretches, i) => {
    const parts = stretches.map(({ points, isOpen }) =>
      isOpen || points.length < 2 ? points : sweepBand(engine, points, legs[i].watch),
    );
    if (parts.length === 1) return parts[0];
    const line: Point[] = [];
    for (const point of parts.flat()) extendLine(line, point);
    return tighten(field, line);
  });
  // A sweep knows nothing of other routes as cheap, nor of the heading at a waypoint.
  const needsPolish = legs[0]?.random || (legs.length > 1 && field.rules.turnCost > 0);
  return needsPolish && stitched.every((stretches) => stretches.length === 1) ? polish(engine, legs, lines) : lines;
}

/** A band too long for the budget is swept in parts, which meet at points of the rough route. */
function sweepBand({ field, sweep, straightener, budget }: Engine, rough: Point[], watch: SearchWatch): Point[] {
  const isPlain = sweep instanceof Sweep;
  const { cells, minRadius, maxRadius, pieceLength } = isPlain ? PLAIN_BAND : TURNING_BAND;
  const length = routeLength(rough);
  const fitting = (area: number): number => Math.floor(area / (2 * length));
  const radius = clamp(fitting(MAX_BAND_CELLS), PLAIN_BAND.minRadius, clamp(fitting(cells), minRadius, maxRadius));
  // Rows should lie across the route, so that one pass over them follows it from end to end.
  const [from, to] = [rough[0], rough.at(-1)!];
  const isTransposed = Math.abs(to[0] - from[0]) > Math.abs(to[1] - from[1]);
  const orient = (points: Point[]): Point[] => (isTransposed ? points.map(([x, y]) => [y, x]) : points);
  const pieces = piecesOf(orient(isPlain ? rough : tighten(field, rough)), radius, pieceLength);
  const { width, height } = field.grid;
  const size = isTransposed ? { width: height, height: width } : { width, height };
  const { sheets } = sweep;
  const line: Point[] = [];
  const finishPart = (end: Point, onwards: Point[] = []): void => {
    const swept = sheets.all.length > 0 ? sweep.pathTo(end) : [];
    for (const point of orient([...swept, ...onwards])) extendLine(line, point);
    sheets.clear(isTransposed);
  };
  sheets.clear(isTransposed);
  for (const piece of pieces) {
    const [start, end] = [piece[0], piece.at(-1)!];
    sheets.add(outlineAround(piece, radius, size));
    if (isPlain) sweep.from(start);
    const isCrossed = isPlain || sweep.cross(piece, routeCost(field, orient(piece)), watch);
    sheets.report(watch);
    if (!isCrossed) {
      sheets.all.pop();
      finishPart(start, piece);
    } else if (piece === pieces.at(-1) || sheets.cells * SWEPT_CELL_BYTES > budget) finishPart(end);
  }
  return isPlain ? straightener.straighten(line) : tighten(field, line);
}

/** Searches all legs together, close to their lines. */
function polish(engine: Engine, legs: readonly Leg[], lines: Point[][]): Point[][] {
  const narrowed = legs.map((leg, i) => ({ ...leg, corridor: corridorAlong(lines[i]) }));
  try {
    return searchLegs(engine, narrowed, 'astar').lines;
  } catch (error) {
    if (error instanceof BudgetError) return lines;
    throw error;
  }
}
