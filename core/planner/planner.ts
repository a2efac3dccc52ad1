import { InputError } from '../errors.ts';
import { contains, sameSize, type Point } from '../map/geometry.ts';
import { DEFAULT_RULES, terrainCosts } from '../map/grid-map.ts';
import type { Grid } from '../map/grid.ts';
import type { Algorithm, Rules, SearchOptions } from '../map/schema.ts';
import type { RoutableMap } from '../rules/cost-field.ts';
import { checkRules } from '../rules/check.ts';
import { obstacleToJumping } from '../search/jump/search.ts';
import { BudgetError } from '../search/budget.ts';
import { SearchWatch } from '../search/watch.ts';
import { UNWATCHED, type Task } from '../task.ts';
import { accountFor } from './account.ts';
import { Engine } from './engine.ts';
import { loadShared } from './load.ts';
import { listJobs, performJob } from './preparation.ts';
import { overBudget, planRoute } from './route.ts';
import { costsBySpreading, floodPays, reachBands } from './spread.ts';
import type { ClusterCounts, PreparationJob, PreparedCache, RouteAccount, RouteQuery, RouteResult } from './types.ts';

export interface PlannerOptions {
  readonly cache?: PreparedCache;
  /** In bytes, for one search. */
  readonly memoryBudget?: number;
}

const DEFAULT_MEMORY_BUDGET = 256 * 2 ** 20;
/** Up to these many chunks an exact search keeps up with a dragged pin: by JPS, and by A*. */
const [QUICK_JUMPING_CHUNKS, QUICK_CHUNKS] = [64, 16];
const REGION_COLOURS = 12;

/** Plans routes on one map under one set of rules. Keep it: each query leaves the next one less to do. */
export class Planner {
  readonly #rules: Rules;
  readonly #options: PlannerOptions;
  readonly #counts = { built: 0, loaded: 0 };
  #map: RoutableMap;
  #engine: Engine;

  constructor(map: RoutableMap, rules: Rules = DEFAULT_RULES, options: PlannerOptions = {}) {
    this.#rules = rules;
    this.#options = options;
    this.#map = map;
    this.#engine = this.#newEngine(map);
  }

  get counts(): ClusterCounts {
    return { ...this.#counts };
  }

  /** Moves to another revision of the map, forgetting only what has changed. */
  update(map: RoutableMap): void {
    const old = this.#map;
    if (map === old) return;
    const [oldCosts, costs] = [old, map].map(({ terrains }) => terrainCosts(terrains, this.#rules));
    const isSameSize = map.cellSize === old.cellSize && sameSize(map.grid, old.grid);
    if (isSameSize && costs.every((cost, terrain) => cost === oldCosts[terrain])) this.#engine.setGrid(map.grid);
    else this.#engine = this.#newEngine(map);
    this.#map = map;
  }

  route(query: RouteQuery, task: Task = UNWATCHED): RouteResult {
    return planRoute(this.#engine, this.#map.cellSize, query, task);
  }

  /** Splits a route's length and cost by terrain and turns. */
  account(points: readonly Point[]): RouteAccount {
    return accountFor(this.#map, this.#engine.field, points);
  }

  /** The algorithm that answers soonest, for a pin that is being dragged. */
  quickAlgorithm(): 'auto' | 'hpa' {
    const { field } = this.#engine;
    const limit = !obstacleToJumping(field)
      ? QUICK_JUMPING_CHUNKS
      : field.rules.turnCost > 0 || field.moves.length > 8
        ? 1
        : QUICK_CHUNKS;
    return field.grid.chunks.length <= limit ? 'auto' : 'hpa';
  }

  /** Loads what many queries would share, which otherwise the first of them do. Returns the milliseconds taken. */
  load(algorithm: Algorithm, task: Task = UNWATCHED): number {
    const started = performance.now();
    loadShared(this.#engine, algorithm, task);
    return performance.now() - started;
  }

  /** Stages of jobs for `perform`. The jobs of a stage can run on many threads that share the cache. */
  preparation(algorithm: Algorithm): PreparationJob[][] {
    return listJobs(this.#engine, algorithm);
  }

  perform(job: PreparationJob, task: Task = UNWATCHED): void {
    performJob(this.#engine, job, task);
  }

  /** Whether a route exists, without a search. */
  connected(a: Point, b: Point, task: Task = UNWATCHED): boolean {
    return contains(this.#map.grid, a) && contains(this.#map.grid, b) && this.#engine.regions.connected(a, b, task);
  }

  /** Marks the region of one cell with 1 or, without a cell, each region with a byte up to `levels`. */
  regions(of?: Point, task: Task = UNWATCHED): { grid: Grid; levels: number } {
    const { regions } = this.#engine;
    if (of) {
      const own = regions.nameOf(this.#onMap(of), task);
      return { grid: regions.paint((name) => Number(name === own), task), levels: 1 };
    }
    const bytes = new Map<string, number>();
    const byteOf = (name: string): number =>
      bytes.get(name) ?? bytes.set(name, 1 + (bytes.size % REGION_COLOURS)).get(name)!;
    return { grid: regions.paint(byteOf, task), levels: Math.min(REGION_COLOURS, Math.max(1, bytes.size)) };
  }

  /** Marks each cell within `maxCost` with its band, from 1 to `bands`. */
  reach(from: Point, maxCost: number, bands: number, task: Task = UNWATCHED): { grid: Grid; cells: number } {
    try {
      return reachBands(this.#engine, this.#onMap(from), maxCost, bands, new SearchWatch(task));
    } catch (error) {
      throw error instanceof BudgetError
        ? overBudget(this.#engine, `everywhere within ${maxCost}`, 'lower the cost')
        : error;
    }
  }

  /** One row of a cost matrix. Null is no route. */
  costsFrom(
    from: Point,
    targets: readonly Point[],
    search: SearchOptions = {},
    task: Task = UNWATCHED,
  ): { costs: (number | null)[]; optimal: boolean } {
    if (floodPays(this.#engine, search, targets.length)) {
      const reachable = targets.filter((target) => this.connected(from, target, task));
      try {
        const costs =
          reachable.length > 0 ? costsBySpreading(this.#engine, from, reachable, new SearchWatch(task)) : [];
        return { costs: targets.map((target) => costs[reachable.indexOf(target)] ?? null), optimal: true };
      } catch (error) {
        // A search towards one goal covers less ground, and may still fit.
        if (!(error instanceof BudgetError)) throw error;
      }
    }
    const routes = targets.map((to) => this.route({ ...search, stops: [from, to] }, task));
    return { costs: routes.map(({ cost }) => cost), optimal: routes.every(({ optimal }) => optimal) };
  }

  #onMap(point: Point): Point {
    const { grid } = this.#map;
    if (!contains(grid, point))
      throw new InputError(`${point.join()} is outside the map, which is ${grid.width}x${grid.height}`);
    return point;
  }

  #newEngine(map: RoutableMap): Engine {
    checkRules(map, this.#rules);
    const { cache, memoryBudget = DEFAULT_MEMORY_BUDGET } = this.#options;
    return new Engine(map, this.#rules, memoryBudget, cache, this.#counts);
  }
}
