import { InputError } from '../../core/errors.ts';
import type { Point } from '../../core/map/geometry.ts';
import { comparedSearches } from '../../core/planner/compare.ts';
import type { Planner } from '../../core/planner/planner.ts';
import type { Task } from '../../core/task.ts';
import type { ComparedRoute } from '../service/api.ts';
import { planWithAccount } from './route.ts';

export interface Comparison {
  readonly rows: Omit<ComparedRoute, 'revision'>[];
  /** Which searches have no row, and why. */
  readonly note?: string;
}

type Run = Omit<ComparedRoute, 'revision' | 'excess'>;

const ROUNDS = 5;
/** A search that takes longer than this is timed only once, as warming up is a small part of it. */
const LONG_MS = 2000;
/** About the most that is spent on one search's rounds after the second. */
const REPEAT_MS = 100;

/** Every algorithm on the same query. One that is refused, as for its memory on a large map, leaves the rest to run. */
export function compareSearches(planner: Planner, stops: readonly Point[], task?: Task): Comparison {
  const quiet = task && { checkpoint: (): void => task.checkpoint(), progress(): void {} };
  const runs: Run[] = [];
  const leftOut: string[] = [];
  let reason: string | undefined;
  const searches = comparedSearches();
  for (const [index, { label, search }] of searches.entries()) {
    task?.progress(index / searches.length);
    try {
      runs.push({ label, search, ...planWithAccount(planner, { ...search, stops }, quiet) });
    } catch (error) {
      if (!(error instanceof InputError) || runs.length === 0) throw error;
      leftOut.push(label);
      reason ??= error.message;
    }
  }
  const cheapest = Math.min(...runs.map(({ result }) => result.cost ?? Infinity));
  const rows = withBestTimes(planner, stops, runs, quiet).map((run) => ({
    ...run,
    excess: run.result.cost === null ? null : excessOver(cheapest, run.result.cost),
  }));
  return { rows, note: reason && `Left out: ${leftOut.join(', ')} (${reason})` };
}

/** A search's first run pays for compiling code and for memory that later ones find ready, so each is timed again. */
function withBestTimes(planner: Planner, stops: readonly Point[], runs: readonly Run[], task?: Task): Run[] {
  const best = runs.map(({ result }) => result.stats.searchMs);
  for (let round = 1; round < ROUNDS; round++) {
    for (const [index, { search }] of runs.entries()) {
      // The very first also loaded the terrain for all the others, however long that took.
      const isDue = round === 1 ? index === 0 || best[index] < LONG_MS : round * best[index] < REPEAT_MS;
      if (!isDue) continue;
      best[index] = Math.min(best[index], planner.route({ ...search, stops }, task).stats.searchMs);
    }
  }
  return runs.map(({ result, ...run }, index) => ({
    ...run,
    result: { ...result, stats: { ...result.stats, searchMs: best[index] } },
  }));
}

/** Equal costs, summed in another order, differ in their last digits. */
function excessOver(cheapest: number, cost: number): number {
  return cost - cheapest <= 1e-9 * cheapest ? 0 : cost / cheapest - 1;
}
