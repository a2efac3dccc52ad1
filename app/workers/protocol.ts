// The messages between a pool and its workers. A worker has one job at a time.
import type { CacheEntry } from '../store/cache-table.ts';
import type { SentError } from './errors.ts';
import type { MapMessage } from './grid-message.ts';
import type { JobName } from './jobs.ts';
import type { Leftovers } from './workbench.ts';

export interface WorkerSetup {
  /** Turns 1 when the current job should stop. */
  readonly cancelled: Int32Array;
  readonly lowPriority: boolean;
}

/** What has changed about a map since this worker last heard of it. */
export interface MapUpdate {
  readonly id: number;
  /** Where late chunks and the cache are read from. */
  readonly path: string | undefined;
  readonly map: MapMessage | undefined;
  readonly held: readonly CacheEntry[];
  readonly released: readonly string[];
}

export type Request =
  | { readonly kind: 'run'; readonly name: JobName; readonly args: unknown; readonly update?: MapUpdate }
  | { readonly kind: 'forget'; readonly id: number }
  | { readonly kind: 'stop' };

export type Reply =
  | { readonly kind: 'progress'; readonly share: number }
  | {
      readonly kind: 'done';
      readonly value?: unknown;
      readonly error?: SentError;
      readonly leftovers?: Leftovers;
      /** What the thread holds of its own, garbage included. */
      readonly heldBytes: number;
    };
