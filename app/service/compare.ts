import type { Point } from '../../core/map/geometry.ts';
import { comparedSearches } from '../../core/planner/compare.ts';
import type { Planner } from '../../core/planner/planner.ts';
import type { RouteQuery } from '../../core/planner/types.ts';
import type { Task } from '../../core/task.ts';
import type { ComparedRoute, PlannedRoute } from './api.ts';

export type Comparison = Omit<ComparedRoute, 'revision'>;

export function planWithAccount(planner: Planner, query: RouteQuery, task?: Task): Omit<PlannedRoute, 'revision'> {
  const result = planner.route(query, task);
  return { result, account: result.status === 'found' ? planner.account(result.points) : null };
}

/** Every algorithm on the same query. */
export function compareSearches(planner: Planner, stops: readonly Point[], task?: Task): Comparison[] {
  const rows = comparedSearches().map(({ label, search }, index, all) => {
    task?.progress(index / all.length);
    const quiet = task && { checkpoint: (): void => task.checkpoint(), progress(): void {} };
    return { label, search, ...planWithAccount(planner, { ...search, stops }, quiet) };
  });
  const cheapest = Math.min(...rows.map(({ result }) => result.cost ?? Infinity));
  return rows.map((row) => ({
    ...row,
    excess: row.result.cost === null ? null : excessOver(cheapest, row.result.cost),
  }));
}

/** Equal costs, summed in another order, differ in their last digits. */
function excessOver(cheapest: number, cost: number): number {
  return cost - cheapest <= 1e-9 * cheapest ? 0 : cost / cheapest - 1;
}
