import { InputError } from '../../core/errors.ts';
import type { GridMap } from '../../core/map/grid-map.ts';
import type { Version } from '../service/api.ts';
import { packDocument, unpackDocument } from './compression.ts';
import type { Connection } from './database.ts';
import { patchBetween, patchSchema, type Patch } from './patch.ts';

const KEPT_AUTOMATIC = 50;

/** Whole maps, kept by name. They share their chunks with the map and with each other. */
export class Versions {
  readonly #db: Connection;

  constructor(db: Connection) {
    this.#db = db;
  }

  /** Newest first. */
  list(): Version[] {
    return this.#db
      .prepare<[], Omit<Version, 'automatic'> & { automatic: number }>(
        'SELECT id, name, automatic, created FROM versions ORDER BY id DESC',
      )
      .all()
      .map((row) => ({ ...row, automatic: row.automatic === 1 }));
  }

  /** `map` is the file's current map, so its chunks are stored already. */
  add(map: GridMap, name: string, automatic: boolean): Version {
    const created = Date.now();
    const { lastInsertRowid } = this.#db
      .prepare('INSERT INTO versions (name, automatic, created, content) VALUES (?, ?, ?, ?)')
      .run(name, Number(automatic), created, packDocument(patchBetween(undefined, map)));
    this.#db
      .prepare(
        'DELETE FROM versions WHERE id IN (SELECT id FROM versions WHERE automatic ORDER BY id DESC LIMIT -1 OFFSET ?)',
      )
      .run(KEPT_AUTOMATIC);
    return { id: Number(lastInsertRowid), name, automatic, created };
  }

  content(id: number): Patch {
    const packed = this.#db.prepare<[number], Uint8Array>('SELECT content FROM versions WHERE id = ?').pluck().get(id);
    if (!packed) throw new InputError('that version is no longer in the map');
    return unpackDocument(packed, patchSchema, 'a version');
  }

  remove(id: number): void {
    this.#db.prepare('DELETE FROM versions WHERE id = ?').run(id);
  }
}
