import { setImmediate } from 'node:timers/promises';
import { InputError } from '../../core/errors.ts';
import type { Grid } from '../../core/map/grid.ts';
import { isAid, slotOf, type CacheEntry } from '../store/cache-table.ts';
import type { MapFile } from '../store/map-file.ts';
import { shareEntries } from './thread-cache.ts';

const MB = 1 << 20;
/** An edit may have to wait for one write, so each is kept short. */
const BYTES_PER_WRITE = 2 * MB;
const WRITE_DELAY_MS = 300;
/** A sixteenth of a byte a cell, and the first routes after reopening are several times as fast for it. */
const SMALL_AID = 'aid:hpa-landmarks:';
const MAX_HELD_AID_BYTES = 400 * MB;

/** Room for several sets of rules. */
export function cacheLimit(grid: Grid): number {
  const painted = grid.chunks.reduce<number>((count, chunk) => count + Number(typeof chunk !== 'number'), 0);
  return Math.min(2048, 64 + 1.5 * painted) * MB;
}

/**
 * Collects what the threads prepare for one map, and makes it visible to all of them: through the file where that can
 * be written, and otherwise in shared memory. Aids go stale with most edits, so without `storeAids` the file gets only
 * the small ones, on closing.
 */
export class CacheKeeper {
  readonly #file: MapFile | undefined;
  readonly #limit: () => number;
  readonly #storeAids: boolean;
  readonly #unwritten = new Map<string, Uint8Array>();
  readonly #inUse = new Set<string>();
  /** Oldest first. */
  readonly #small = new Map<string, Uint8Array>();
  /** The newest of each kind for each set of rules, oldest first. */
  readonly #aids = new Map<string, CacheEntry>();
  #held: ReadonlyMap<string, Uint8Array> | undefined;
  #unwrittenBytes = 0;
  #timer: NodeJS.Timeout | undefined;

  constructor(file: MapFile | undefined, limit: () => number, storeAids: boolean) {
    this.#file = file?.access === 'write' ? file : undefined;
    this.#limit = limit;
    this.#storeAids = storeAids;
  }

  /** The entries in memory. It is the same object for as long as they stay the same. */
  get held(): ReadonlyMap<string, Uint8Array> {
    return (this.#held ??= new Map([...this.#small, ...this.#aids.values()]));
  }

  take(added: readonly CacheEntry[], used: readonly string[] = []): void {
    for (const key of used) this.#inUse.add(key);
    for (const entry of added) if (isAid(entry[0])) this.#holdAid(entry);
    if (!this.#file) return this.#hold(added.filter(([key]) => !isAid(key)));
    for (const entry of added) if (this.#storeAids || !isAid(entry[0])) this.#queue(entry);
    if (added.length === 0 || this.#storeAids) return this.#writeFullBatches();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => void this.publish(), this.#unwrittenBytes < BYTES_PER_WRITE ? WRITE_DELAY_MS : 0);
  }

  /** Resolves once every thread can see all that was taken. */
  async publish(): Promise<void> {
    clearTimeout(this.#timer);
    while (this.#unwritten.size > 0) {
      this.#writeBatch();
      await setImmediate();
    }
  }

  async close(): Promise<void> {
    for (const entry of this.#aids.values())
      if (this.#file && !this.#storeAids && entry[0].startsWith(SMALL_AID)) this.#queue(entry);
    await this.publish();
  }

  #queue([key, bytes]: CacheEntry): void {
    // An aid that was read from the file comes back only to be shared.
    if (isAid(key) && this.#inUse.has(key)) return;
    this.#unwrittenBytes += bytes.length - (this.#unwritten.get(key)?.length ?? 0);
    this.#unwritten.set(key, bytes);
  }

  /** On the command line no edit is waiting, and a failure must reach the caller. */
  #writeFullBatches(): void {
    while (this.#storeAids && this.#unwrittenBytes >= BYTES_PER_WRITE) this.#writeBatch();
  }

  #writeBatch(): void {
    const batch: CacheEntry[] = [];
    let bytes = 0;
    for (const entry of this.#unwritten) {
      batch.push(entry);
      this.#unwritten.delete(entry[0]);
      bytes += entry[1].length;
      if (bytes >= BYTES_PER_WRITE) break;
    }
    this.#unwrittenBytes -= bytes;
    const file = this.#file!;
    try {
      file.write(() => file.cache.store(batch, this.#limit(), this.#inUse));
      for (const [key] of batch) if (this.#small.delete(key)) this.#held = undefined;
    } catch (error) {
      // The app can route without the file. Storing is all that `gridway prepare` is for.
      if (this.#storeAids || !(error instanceof InputError)) throw error;
      this.#hold(batch);
    }
  }

  #hold(entries: readonly CacheEntry[]): void {
    if (entries.length === 0) return;
    for (const [key, bytes] of shareEntries(entries)) this.#small.set(key, bytes);
    dropOldest(this.#small, this.#limit(), (bytes) => bytes.length);
    this.#held = undefined;
  }

  #holdAid(entry: CacheEntry): void {
    const slot = slotOf(entry[0]);
    this.#aids.delete(slot);
    this.#aids.set(slot, entry);
    dropOldest(this.#aids, MAX_HELD_AID_BYTES, ([, bytes]) => bytes.length);
    this.#held = undefined;
  }
}

function dropOldest<Value>(entries: Map<string, Value>, limit: number, sizeOf: (value: Value) => number): void {
  let total = 0;
  for (const value of entries.values()) total += sizeOf(value);
  for (const [key, value] of entries) {
    if (total <= limit || entries.size === 1) return;
    entries.delete(key);
    total -= sizeOf(value);
  }
}
