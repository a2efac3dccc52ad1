import { samePoint, type Point } from '../map/geometry.ts';
import { TOLERANCE, type CostField } from '../rules/cost-field.ts';
import { extendLine, lineCost } from '../rules/line-cost.ts';
import { turnOnOpenGround } from '../rules/moves.ts';

/** On so few points, trying everything again is quicker than keeping track. */
const SHORT_ROUTE = 24;

/** Given three runs of a route, a to b to c to d: the one turn that could do the work of b and c, if there is one. */
type Shortcut = (a: Point, b: Point, c: Point, d: Point) => Point | undefined;

/** Takes turns and detours out of a route that is not the cheapest, by putting two runs for any three. */
export function tighten(field: CostField, route: Point[]): Point[] {
  return shorten(route, (a, b, c, d) => {
    const former = costOfRuns(field, [a, b, c, d]) + field.rules.turnCost;
    const turn = turnOnOpenGround(field.moves, a, d);
    return [turn, mirrored(a, turn, d)].find((corner) => costsNoMore(field, [a, corner, d], () => former));
  });
}

function shorten(route: Point[], shortcut: Shortcut): Point[] {
  let points = route;
  /** The points that the last pass put or left beside a new run. Nowhere else is there anything new to try. */
  let fresh: Set<Point> | undefined;
  while (points.length > 3) {
    const next = [points[0]];
    const changed: Point[] = [];
    let i = 0;
    // A pass leaves what it has just changed for the next one, so a long staircase halves each time.
    for (; i + 3 < points.length; i++) {
      const isNew =
        !fresh ||
        fresh.has(points[i]) ||
        fresh.has(points[i + 1]) ||
        fresh.has(points[i + 2]) ||
        fresh.has(points[i + 3]);
      const corner = isNew ? shortcut(points[i], points[i + 1], points[i + 2], points[i + 3]) : undefined;
      extendLine(next, corner ?? points[i + 1]);
      if (!corner) continue;
      changed.push(next[next.length - 1], points[i + 3], points[i + 4]);
      extendLine(next, points[i + 3]);
      i += 2;
    }
    if (changed.length === 0) break;
    while (++i < points.length) extendLine(next, points[i]);
    points = next;
    fresh = points.length > SHORT_ROUTE ? new Set(changed) : undefined;
  }
  return points;
}

/** The turn of the same two runs, taken in the other order. */
const mirrored = (from: Point, turn: Point, to: Point): Point => [from[0] + to[0] - turn[0], from[1] + to[1] - turn[1]];

function costOfRuns(field: CostField, points: readonly Point[]): number {
  let cost = 0;
  for (let i = 1; i < points.length && cost < Infinity; i++) {
    if (!samePoint(points[i - 1], points[i])) cost += lineCost(field, points[i - 1], points[i]);
  }
  return cost;
}

/** Most shortcuts meet a wall, so what they would replace is costed only if need be. */
function costsNoMore(field: CostField, runs: readonly Point[], formerCost: () => number): boolean {
  const cost = field.costAt(runs[1][0], runs[1][1]) < Infinity ? costOfRuns(field, runs) : Infinity;
  return cost < Infinity && cost <= formerCost() * (1 + TOLERANCE / 10);
}
