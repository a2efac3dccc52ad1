import type { Point } from '../../core/map/geometry.ts';
import { comparedSearches } from '../../core/planner/compare.ts';
import type { Planner } from '../../core/planner/planner.ts';
import type { RouteQuery } from '../../core/planner/types.ts';
import type { Task } from '../../core/task.ts';
import type { ComparedRoute, PlannedRoute } from './api.ts';

export type Comparison = Omit<ComparedRoute, 'revision'>;

const ROUNDS = 5;
/** About the most that is spent on timing one search again. Warming up is a small part of a longer search. */
const REPEAT_MS = 100;

export function planWithAccount(planner: Planner, query: RouteQuery, task?: Task): Omit<PlannedRoute, 'revision'> {
  const result = planner.route(query, task);
  return { result, account: result.status === 'found' ? planner.account(result.points) : null };
}

/**
 * Every algorithm on the same query. Whichever search comes first pays for compiling code and reading terrain that
 * the others share, so the searches are run in rounds, and each is given its best time.
 */
export function compareSearches(planner: Planner, stops: readonly Point[], task?: Task): Comparison[] {
  const quiet = task && { checkpoint: (): void => task.checkpoint(), progress(): void {} };
  const rows = comparedSearches().map(({ label, search }, index, all) => {
    task?.progress(index / all.length);
    return { label, search, ...planWithAccount(planner, { ...search, stops }, quiet) };
  });
  for (let round = 1; round < ROUNDS; round++) {
    for (const [index, row] of rows.entries()) {
      const { stats } = row.result;
      const ranCold = round === 1 && index === 0;
      if (!ranCold && round * stats.searchMs > REPEAT_MS) continue;
      const { searchMs } = planner.route({ ...row.search, stops }, quiet).stats;
      if (searchMs < stats.searchMs) row.result = { ...row.result, stats: { ...stats, searchMs } };
    }
  }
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
