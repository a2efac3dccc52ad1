import { contains, samePoint, type Point } from '../map/geometry.ts';
import type { CostField } from '../rules/cost-field.ts';
import { moveAlong, routeCost } from '../rules/line-cost.ts';
import type { Task } from '../task.ts';
import type { Engine } from './engine.ts';
import { nearestFree } from './nearest-free.ts';
import type { NoRoute } from './types.ts';

export type Refusal = Pick<NoRoute, 'status' | 'index' | 'nearestFree'>;

/** Why there can be no route through the stops, if there cannot. Takes no search. */
export function checkStops({ field, regions }: Engine, stops: readonly Point[], task: Task): Refusal | undefined {
  if (!stops.every((stop) => contains(field.grid, stop))) return { status: 'outside' };
  const isBlocked = (stop: Point): boolean => field.costAt(stop[0], stop[1]) === Infinity;
  if (stops.some(isBlocked)) {
    const last = stops.length - 1;
    const at = isBlocked(stops[0]) ? 0 : isBlocked(stops[last]) ? last : stops.findIndex(isBlocked);
    const which: Refusal =
      at === 0
        ? { status: 'blocked-start' }
        : at === last
          ? { status: 'blocked-goal' }
          : { status: 'blocked-via', index: at - 1 };
    return { ...which, nearestFree: nearestFree(field, stops[at]) };
  }
  return stops.every((stop, i) => i === 0 || regions.connected(stops[i - 1], stop, task))
    ? undefined
    : { status: 'unreachable' };
}

/** Infinity unless an earlier route still passes the stops in order, by legal moves. */
export function costIfValid(
  field: CostField,
  points: readonly Point[],
  stops: readonly Point[],
  anyAngle = false,
): number {
  const passed = points.reduce(
    (count, point) => count + Number(count < stops.length && samePoint(point, stops[count])),
    0,
  );
  if (passed < stops.length || !samePoint(points[0], stops[0]) || !samePoint(points.at(-1)!, stops.at(-1)!))
    return Infinity;
  const isLegal = (point: Point, i: number): boolean =>
    i === 0 ||
    (contains(field.grid, point) &&
      !samePoint(points[i - 1], point) &&
      (anyAngle || field.moves.includes(moveAlong(field, points[i - 1], point))));
  return points.every(isLegal) ? routeCost(field, points) : Infinity;
}
