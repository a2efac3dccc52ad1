import type { Point } from '../../../core/map/geometry.ts';
import type { Algorithm, Rules, SearchOptions } from '../../../core/map/schema.ts';
import type { PreparationJob, RouteAccount, RouteQuery, RouteResult } from '../../../core/planner/types.ts';
import type { Task } from '../../../core/task.ts';
import { compareSearches, type Comparison } from '../../operations/compare.ts';
import { planWithAccount } from '../../operations/route.ts';
import { packGrid, type GridMessage } from '../grid-message.ts';
import type { Workbench } from '../workbench.ts';

type Under<Fields> = Readonly<Fields & { rules: Rules }>;

export interface Pair {
  readonly from: Point;
  readonly to: Point;
}

export const SEARCH_JOBS = {
  plan(
    { rules, query, quick }: Under<{ query: RouteQuery; quick?: boolean }>,
    task: Task,
    bench: Workbench,
  ): { result: RouteResult; account: RouteAccount | null } {
    const planner = bench.planner(rules);
    const asked = quick ? { ...query, algorithm: planner.quickAlgorithm(), weight: undefined } : query;
    return planWithAccount(planner, asked, task);
  },

  compare: ({ rules, stops }: Under<{ stops: readonly Point[] }>, task: Task, bench: Workbench): Comparison =>
    compareSearches(bench.planner(rules), stops, task),

  load: ({ rules, algorithm }: Under<{ algorithm: Algorithm }>, task: Task, bench: Workbench): number =>
    bench.planner(rules).load(algorithm, task),

  routes(
    { rules, search, pairs }: Under<{ search: Omit<RouteQuery, 'stops'>; pairs: readonly Pair[] }>,
    task: Task,
    bench: Workbench,
  ): RouteResult[] {
    const planner = bench.planner(rules);
    planner.load(search.algorithm ?? 'auto', task);
    return pairs.map(({ from, to }) => {
      task.checkpoint();
      return planner.route({ ...search, stops: [from, to] }, task);
    });
  },

  costs: (
    { rules, search, from, targets }: Under<{ search: SearchOptions; from: Point; targets: Point[] }>,
    task: Task,
    bench: Workbench,
  ): { costs: (number | null)[]; optimal: boolean } => bench.planner(rules).costsFrom(from, targets, search, task),

  stages: ({ rules, algorithm }: Under<{ algorithm: Algorithm }>, _task: Task, bench: Workbench): PreparationJob[][] =>
    bench.planner(rules).preparation(algorithm),

  perform({ rules, jobs }: Under<{ jobs: readonly PreparationJob[] }>, task: Task, bench: Workbench): void {
    const planner = bench.planner(rules);
    for (const job of jobs) {
      task.checkpoint();
      planner.perform(job, task);
    }
  },

  reach(
    { rules, from, maxCost, bands }: Under<{ from: Point; maxCost: number; bands: number }>,
    task: Task,
    bench: Workbench,
  ): { grid: GridMessage; cells: number } {
    const { grid, cells } = bench.planner(rules).reach(from, maxCost, bands, task);
    return { grid: packGrid(grid), cells };
  },
};
