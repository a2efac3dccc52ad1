import type { PreparedCache } from '../../core/planner/types.ts';
import { isAid, type CacheEntry, type CacheTable } from '../store/cache-table.ts';
import type { MapUpdate } from './protocol.ts';

/** The cache as one thread's planners see it. They only read the file: what they add goes back to a `CacheKeeper`. */
export class ThreadCache implements PreparedCache {
  /** Entries that the keeper holds in shared memory. */
  readonly #held = new Map<string, Uint8Array>();
  readonly #stored: () => CacheTable | undefined;
  readonly #shareAids: boolean;
  readonly #added = new Map<string, Uint8Array>();
  /** Every query asks for the aids, so the file is asked only once a job. */
  readonly #missingAids = new Set<string>();
  #used: string[] = [];

  /** With `shareAids`, an aid moves to shared memory, so that other threads need no copy of their own. */
  constructor(stored: () => CacheTable | undefined, shareAids: boolean = false) {
    this.#stored = stored;
    this.#shareAids = shareAids;
  }

  get(key: string): Uint8Array | undefined {
    const inMemory = this.#added.get(key) ?? this.#held.get(key);
    if (inMemory || this.#missingAids.has(key)) return inMemory;
    const bytes = this.#stored()?.get(key);
    if (!bytes && isAid(key)) this.#missingAids.add(key);
    if (!bytes) return undefined;
    this.#used.push(key);
    if (!this.#shareAids || !isAid(key)) return bytes;
    this.put(key, bytes);
    return this.#added.get(key);
  }

  has(key: string): boolean {
    return this.#added.has(key) || this.#held.has(key) || (this.#stored()?.has(key) ?? false);
  }

  put(key: string, bytes: Uint8Array): void {
    const share = this.#shareAids && isAid(key) && !(bytes.buffer instanceof SharedArrayBuffer);
    this.#added.set(key, share ? shareEntries([[key, bytes]])[0][1] : bytes);
  }

  follow({ held, released }: Pick<MapUpdate, 'held' | 'released'>): void {
    for (const key of released) this.#held.delete(key);
    for (const [key, bytes] of held) this.#held.set(key, bytes);
  }

  /** What was added, and which stored entries were read, since the last call. */
  handOver(): { added: CacheEntry[]; used: string[] } {
    const report = { added: [...this.#added], used: this.#used };
    this.#added.clear();
    this.#missingAids.clear();
    this.#used = [];
    return report;
  }
}

/** Copies entries into one shared buffer, each on a multiple of 8. */
export function shareEntries(entries: readonly CacheEntry[]): CacheEntry[] {
  const room = (bytes: Uint8Array): number => 8 * Math.ceil(bytes.length / 8);
  const buffer = new SharedArrayBuffer(entries.reduce((sum, [, bytes]) => sum + room(bytes), 0));
  let offset = 0;
  return entries.map(([key, bytes]) => {
    const copy = new Uint8Array(buffer, offset, bytes.length);
    copy.set(bytes);
    offset += room(bytes);
    return [key, copy];
  });
}
