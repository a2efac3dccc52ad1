import { setImmediate } from 'node:timers/promises';
import { CancelledError } from '../../core/errors.ts';
import type { GridMap } from '../../core/map/grid-map.ts';
import { Grid } from '../../core/map/grid.ts';
import type { ClusterCounts } from '../../core/planner/types.ts';
import type { MapFile } from '../store/map-file.ts';
import { CacheKeeper, cacheLimit } from './cache-keeper.ts';
import { packMap } from './grid-message.ts';
import { loadJob, type JobArguments, type JobName, type JobResult } from './jobs.ts';
import type { WorkerPool } from './pool.ts';
import type { MapUpdate } from './protocol.ts';
import { ThreadCache } from './thread-cache.ts';
import { checkCancelled, taskOf, type Watch } from './watch.ts';
import type { Leftovers, Workbench } from './workbench.ts';

/** Threads that work on one revision of a map. */
export interface Crew {
  readonly threads: number;
  readonly shared: SharedMap;
  run<Name extends JobName>(name: Name, args: JobArguments<Name>, watch?: Watch): Promise<JobResult<Name>>;
}

let lastId = 0;

/** The owner's side of a map that threads work on: it tells each what has changed, and gathers what they prepare. */
export class SharedMap {
  readonly id: number = ++lastId;
  readonly cache: CacheKeeper;
  /** Over all threads. */
  counts: ClusterCounts = { built: 0, loaded: 0 };
  readonly #file: MapFile | undefined;
  readonly #told = new WeakMap<object, { map: GridMap; held: ReadonlyMap<string, Uint8Array> }>();
  #ownBench: Workbench | undefined;
  #closed = false;

  /** `source` is the map's file, or its grid if it has none. */
  constructor(source: MapFile | Grid, storeAids: boolean) {
    const limit = (): number => cacheLimit(source instanceof Grid ? source : source.map.grid);
    this.#file = source instanceof Grid ? undefined : source;
    this.cache = new CacheKeeper(this.#file, limit, storeAids);
  }

  /** `map`'s chunks are in shared memory, as a file's always are. */
  crew(map: GridMap, pool: WorkerPool): Crew {
    const subject = {
      updateFor: (worker: object): MapUpdate => this.#updateFor(worker, map),
      take: (leftovers: Leftovers): void => this.#take(leftovers),
    };
    return {
      threads: pool.options.size,
      shared: this,
      run: (name, args, watch) => pool.run(name, args, watch, subject),
    };
  }

  /** A crew of one: the calling thread. */
  alone(map: GridMap): Crew {
    const run = async <Name extends JobName>(
      name: Name,
      args: unknown,
      watch: Watch = {},
    ): Promise<JobResult<Name>> => {
      // Between jobs the event loop gets a turn, for output and signals.
      const [job, { Workbench }] = await Promise.all([loadJob(name), import('./workbench.ts'), setImmediate()]);
      checkCancelled(watch);
      const bench = (this.#ownBench ??= new Workbench(map, new ThreadCache(() => this.#file?.cache)));
      bench.map = map;
      bench.cache.follow(this.#cacheChanges(bench, map));
      try {
        return job(args, taskOf(watch), bench) as JobResult<Name>;
      } finally {
        this.#take(bench.handOver());
      }
    };
    return { threads: 1, shared: this, run };
  }

  /** Stores what has come in. Whatever comes later is dropped. */
  async close(): Promise<void> {
    this.#closed = true;
    await this.cache.close();
  }

  #take({ added, used, counts }: Leftovers): void {
    if (this.#closed) return;
    this.counts = { built: this.counts.built + counts.built, loaded: this.counts.loaded + counts.loaded };
    this.cache.take(added, used);
  }

  #updateFor(worker: object, map: GridMap): MapUpdate {
    if (this.#closed) throw new CancelledError();
    const gone = this.#file?.status.gone;
    // Only this thread's connection can still read a file that was moved or deleted.
    if (gone) for (const chunk of map.grid.chunks) if (typeof chunk !== 'number') chunk.cells();
    const known = this.#told.get(worker)?.map;
    const message = known === map ? undefined : packMap(map, known);
    return { id: this.id, path: gone ? undefined : this.#file?.path, map: message, ...this.#cacheChanges(worker, map) };
  }

  #cacheChanges(thread: object, map: GridMap): Pick<MapUpdate, 'held' | 'released'> {
    const { held } = this.cache;
    const known = this.#told.get(thread)?.held ?? new Map<string, Uint8Array>();
    this.#told.set(thread, { map, held });
    if (known === held) return { held: [], released: [] };
    return {
      held: [...held].filter(([key, bytes]) => known.get(key) !== bytes),
      released: [...known.keys()].filter((key) => !held.has(key)),
    };
  }
}
