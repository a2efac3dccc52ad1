import type { GridMap } from '../../core/map/grid-map.ts';
import type { Rules } from '../../core/map/schema.ts';
import { Planner } from '../../core/planner/planner.ts';
import type { ClusterCounts } from '../../core/planner/types.ts';
import type { CacheEntry } from '../store/cache-table.ts';
import { rulesKey, sameGround } from './sameness.ts';
import type { ThreadCache } from './thread-cache.ts';

/** What a job leaves behind besides its result, even when it was cancelled. */
export interface Leftovers {
  readonly added: readonly CacheEntry[];
  readonly used: readonly string[];
  readonly counts: ClusterCounts;
}

const KEPT_PLANNERS = 4;

/** What one thread keeps of one map between jobs: the map, and a warm planner for each recent set of rules. */
export class Workbench {
  map: GridMap;
  readonly cache: ThreadCache;
  /** Least recently used first. */
  readonly #planners = new Map<string, { readonly planner: Planner; map: GridMap; reported: ClusterCounts }>();

  constructor(map: GridMap, cache: ThreadCache) {
    this.map = map;
    this.cache = cache;
  }

  planner(rules: Rules): Planner {
    const key = rulesKey(rules);
    const { map, cache } = this;
    const kept = this.#planners.get(key) ?? {
      planner: new Planner(map, rules, { cache }),
      map,
      reported: { built: 0, loaded: 0 },
    };
    this.#planners.delete(key);
    if (!sameGround(kept.map, map)) kept.planner.update(map);
    kept.map = map;
    this.#planners.set(key, kept);
    if (this.#planners.size > KEPT_PLANNERS) this.#planners.delete(this.#planners.keys().next().value!);
    return kept.planner;
  }

  handOver(): Leftovers {
    let [built, loaded] = [0, 0];
    for (const kept of this.#planners.values()) {
      const { counts } = kept.planner;
      built += counts.built - kept.reported.built;
      loaded += counts.loaded - kept.reported.loaded;
      kept.reported = { built: counts.built, loaded: counts.loaded };
    }
    return { ...this.cache.handOver(), counts: { built, loaded } };
  }
}
