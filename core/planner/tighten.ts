import { samePoint, type Point } from '../map/geometry.ts';
import { TOLERANCE, type CostField } from '../rules/cost-field.ts';
import { extendLine, lineCost } from '../rules/line-cost.ts';
import { turnOnOpenGround } from '../rules/moves.ts';

/** Takes turns and detours out of a route that is not the cheapest, by putting two runs for any three. */
export function tighten(field: CostField, route: Point[]): Point[] {
  let points = route;
  /** The points that the last pass put or left beside a new run. Nowhere else is there anything new to try. */
  let fresh = new Set(route);
  while (fresh.size > 0) {
    const next = [points[0]];
    const changed = new Set<Point>();
    let i = 0;
    // A pass leaves what it has just changed for the next one, so a long staircase halves each time.
    for (; i + 3 < points.length; i++) {
      const runs = points.slice(i, i + 4);
      const corner = runs.some((point) => fresh.has(point)) ? shortcut(field, runs) : undefined;
      extendLine(next, corner ?? runs[1]);
      if (!corner) continue;
      for (const point of [next[next.length - 1], ...points.slice(i + 3, i + 5)]) changed.add(point);
      extendLine(next, runs[3]);
      i += 2;
    }
    while (++i < points.length) extendLine(next, points[i]);
    points = next;
    fresh = changed;
  }
  return points;
}

/** The one turn that could do the work of the two between three runs, if there is one. */
function shortcut(field: CostField, runs: readonly Point[]): Point | undefined {
  const [from, , , to] = runs;
  const former = (costOfRuns(field, runs) + field.rules.turnCost) * (1 + TOLERANCE / 10);
  const turn = turnOnOpenGround(field.moves, from, to);
  const mirrored: Point = [from[0] + to[0] - turn[0], from[1] + to[1] - turn[1]];
  return [turn, mirrored].find(
    (corner) => field.costAt(corner[0], corner[1]) < Infinity && costOfRuns(field, [from, corner, to]) <= former,
  );
}

function costOfRuns(field: CostField, points: readonly Point[]): number {
  let cost = 0;
  for (let i = 1; i < points.length && cost < Infinity; i++) {
    if (!samePoint(points[i - 1], points[i])) cost += lineCost(field, points[i - 1], points[i]);
  }
  return cost;
}
