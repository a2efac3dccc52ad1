import type { Point } from '../map/geometry.ts';
import { ROUNDING, type CostField } from '../rules/cost-field.ts';
import { extendLine, isTurn, lineCost } from '../rules/line-cost.ts';
import type { Task } from '../task.ts';

/** A point that cannot be seen may hide others that can: so many are tried past it. */
const LOOK_PAST = 8;

/**
 * Replaces stretches of a route with straight lines at any angle, where those are legal and cost no more, turns
 * included. `before` and `after` are the points either side of it, if it is one leg of several.
 */
export function smooth(field: CostField, route: readonly Point[], task: Task, before?: Point, after?: Point): Point[] {
  const charge = (a: Point | undefined, at: Point, b: Point | undefined): number =>
    a && b && isTurn(a, at, b) ? field.rules.turnCost : 0;
  const points = [route[0]];
  for (let from = 0; from < route.length - 1;) {
    const previous = points.at(-2) ?? before;
    let furthest = from + 1;
    let along = charge(previous, route[from], route[furthest]) + lineCost(field, route[from], route[furthest]);
    for (let to = from + 2; to < route.length && to <= furthest + LOOK_PAST; to++) {
      task.checkpoint();
      along += charge(route[to - 2], route[to - 1], route[to]) + lineCost(field, route[to - 1], route[to]);
      const next = route[to + 1] ?? after;
      const direct =
        charge(previous, route[from], route[to]) +
        lineCost(field, route[from], route[to]) +
        charge(route[from], route[to], next);
      if (direct <= (along + charge(route[to - 1], route[to], next)) * (1 + ROUNDING)) furthest = to;
    }
    extendLine(points, route[furthest]);
    from = furthest;
  }
  return points;
}
