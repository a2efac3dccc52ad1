import { CHUNK_CELLS, type PaintedChunk } from '../../core/map/chunk.ts';
import { digestOf } from '../../core/map/digest.ts';
import { compress, decompress } from './compression.ts';
import { DamageError, onDatabase, type Connection, type Statement } from './database.ts';

/** Painted chunks, named by their digest. A row never changes, so it can be read at any later time. */
export class ChunkTable {
  readonly #db: Connection;
  readonly #select: Statement<{ cells: Uint8Array }>;
  readonly #exists: Statement<unknown>;
  readonly #insert: Statement;

  constructor(db: Connection) {
    this.#db = db;
    this.#select = db.prepare('SELECT cells FROM chunks WHERE digest = ?');
    this.#exists = db.prepare('SELECT 1 FROM chunks WHERE digest = ?');
    this.#insert = db.prepare('INSERT INTO chunks VALUES (?, ?)');
  }

  readonly load = (digest: string): Uint8Array =>
    onDatabase(this.#db.name, () => {
      const row = this.#select.get(digest);
      const cells = row && decompress(row.cells, CHUNK_CELLS);
      if (cells && digestOf(cells) === digest) return cells;
      throw new DamageError(`chunk ${digest} ${row ? 'does not hold what was saved' : 'is missing'}`);
    });

  /** `packed` is the chunk's cells, if they have been compressed already. */
  store(chunk: PaintedChunk, packed?: Uint8Array): void {
    if (!this.#exists.get(chunk.digest)) this.#insert.run(chunk.digest, packed ?? compress(chunk.cells()));
  }

  keepOnly(digests: ReadonlySet<string>): void {
    this.#db
      .prepare('DELETE FROM chunks WHERE digest NOT IN (SELECT value FROM json_each(?))')
      .run(JSON.stringify([...digests]));
  }
}
