import { crc32 } from 'node:zlib';
import { primaryCode, type Connection, type Statement } from './database.ts';

export type CacheEntry = readonly [key: string, bytes: Uint8Array];

/** Aids span the whole map and may take hundreds of megabytes. */
export const isAid = (key: string): boolean => key.startsWith('aid:');

/** An aid's kind and rules. Only the newest aid with each is worth keeping. */
export const slotOf = (key: string): string => key.slice(0, key.lastIndexOf(':') + 1);

/** What planners prepared. Losing an entry costs only time, so whatever cannot be read counts as missing. */
export class CacheTable {
  readonly #db: Connection;
  readonly #select: Statement<{ checksum: number; bytes: Uint8Array }>;
  readonly #length: Statement<{ length: number }>;
  /** Counted on the first write, and kept up from then on. */
  #totalBytes: number | undefined;

  constructor(db: Connection) {
    this.#db = db;
    this.#select = db.prepare('SELECT checksum, bytes FROM cache WHERE key = ?');
    this.#length = db.prepare('SELECT length(bytes) AS length FROM cache WHERE key = ?');
  }

  get(key: string): Uint8Array | undefined {
    const row = orMissing(() => this.#select.get(key));
    if (!row || !(row.bytes instanceof Uint8Array) || row.checksum !== checksum([key, row.bytes])) return undefined;
    // better-sqlite3 gives each blob a buffer of its own, so it is aligned.
    return new Uint8Array(row.bytes.buffer, row.bytes.byteOffset, row.bytes.length);
  }

  has(key: string): boolean {
    return orMissing(() => this.#length.get(key)) !== undefined;
  }

  /** Call within a transaction. Past `limit` bytes the oldest entries go, but those `inUse` only after all others. */
  store(entries: readonly CacheEntry[], limit: number, inUse: ReadonlySet<string>): void {
    const replace = this.#db.prepare('REPLACE INTO cache VALUES (?, ?, ?)');
    let total =
      this.#totalBytes ?? (this.#db.prepare('SELECT total(length(bytes)) FROM cache').pluck().get() as number);
    for (const entry of entries) {
      const [key, bytes] = entry;
      if (isAid(key)) total -= this.#empty(slotOf(key));
      total += bytes.length - (this.#length.get(key)?.length ?? 0);
      replace.run(key, checksum(entry), bytes);
    }
    this.#totalBytes = total > limit ? this.#evict(limit, inUse) : total;
  }

  /** Returns the bytes that were freed. */
  #empty(slot: string): number {
    const remove = this.#db.prepare<[string], number>('DELETE FROM cache WHERE key GLOB ? RETURNING length(bytes)');
    return remove
      .pluck()
      .all(`${slot}*`)
      .reduce((sum, length) => sum + length, 0);
  }

  /** Makes room for a while, since finding the oldest takes a scan. Returns the bytes that are left. */
  #evict(limit: number, inUse: ReadonlySet<string>): number {
    const rows = this.#db
      .prepare<[], { key: string; length: number }>('SELECT key, length(bytes) AS length FROM cache ORDER BY rowid')
      .all()
      .sort((a, b) => Number(inUse.has(a.key)) - Number(inUse.has(b.key)));
    const remove = this.#db.prepare('DELETE FROM cache WHERE key = ?');
    let total = rows.reduce((sum, { length }) => sum + length, 0);
    for (const { key, length } of rows) {
      if (total <= 0.9 * limit) break;
      remove.run(key);
      total -= length;
    }
    return total;
  }
}

/** Covers the key too, so that one entry cannot pass for another. */
function checksum([key, bytes]: CacheEntry): number {
  return bytes.length === 0 ? crc32(key) : crc32(bytes, crc32(key));
}

function orMissing<Row>(read: () => Row | undefined): Row | undefined {
  try {
    return read();
  } catch (error) {
    if (primaryCode(error).startsWith('SQLITE_')) return undefined;
    throw error;
  }
}
