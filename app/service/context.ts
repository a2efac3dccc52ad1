import { availableParallelism } from 'node:os';
import type { SiblingScope } from '../files/source.ts';
import { WorkerPool } from '../workers/pool.ts';
import type { Activities } from './activities.ts';
import type { ServiceEvent } from './api.ts';

/** Each kind of work has threads of its own, so that none waits behind another. */
export type Lane = 'routes' | 'chores' | 'bulk';

/** What all open maps share. */
export interface Context {
  readonly library: string;
  readonly siblingScope: SiblingScope;
  readonly pools: Readonly<Record<Lane, WorkerPool>>;
  readonly activities: Activities;
  readonly emit: (event: ServiceEvent) => void;
}

export function createPools(): Record<Lane, WorkerPool> {
  return {
    // The routes on screen. The second thread takes over only while the first is in a long search.
    routes: new WorkerPool({ size: 2, patienceMs: 250, idleMs: 60_000, keepFirst: true }),
    // Imports, exports, large edits and single analyses.
    chores: new WorkerPool({ size: 4, idleMs: 30_000 }),
    // Preparing, batches and matrices, which would take every core if they could.
    bulk: new WorkerPool({ size: Math.min(8, availableParallelism()), idleMs: 10_000, lowPriority: true }),
  };
}
