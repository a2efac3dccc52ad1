// New files: from a map, or as a copy of an open file.
import { existsSync, rmSync } from 'node:fs';
import type { GridMap } from '../../core/map/grid-map.ts';
import { buildFile, type WriteOptions } from '../files/atomic.ts';
import type { Picture } from '../service/api.ts';
import { CacheTable } from './cache-table.ts';
import { CurrentMap } from './current-map.ts';
import { connect, createDatabase, onDatabase, type Connection } from './database.ts';
import type { MapFile } from './map-file.ts';
import { patchBetween } from './patch.ts';
import { overviewEntries } from './terrain-tiles.ts';
import { writeThumbnail } from './thumbnail.ts';

/** Fills the tables of a new file. */
export type Content = (db: Connection) => void;

/** The map alone: no history, and no trace of what was erased. */
export function mapContent(map: GridMap, thumbnail?: Picture): Content {
  return (db) => {
    new CurrentMap(db).write({ map, revision: 0, step: 0 }, patchBetween(undefined, map));
    new CacheTable(db).store(overviewEntries(map.grid), Infinity, new Set());
    if (thumbnail) writeThumbnail(db, map, thumbnail);
  };
}

/** All but the cache. It is read through the open connection, which outlasts a move or a deletion. */
export function wholeContent(file: MapFile): Content {
  return (db) =>
    file.read((source) => {
      for (const table of ['map', 'chunk_rows', 'chunks', 'history', 'versions', 'route_shapes', 'thumbnail']) {
        const select = source.prepare<[], unknown[]>(`SELECT * FROM ${table}`).raw();
        const blanks = select.columns().map(() => '?');
        const insert = db.prepare(`INSERT INTO ${table} VALUES (${blanks.join()})`);
        for (const row of select.iterate()) insert.run(row);
      }
    });
}

export function createMapFile(path: string, map: GridMap, options: WriteOptions = {}): void {
  createFile(path, mapContent(map), options);
}

export function createFile(path: string, content: Content, options: WriteOptions = {}): void {
  buildFile(
    path,
    (draft) =>
      onDatabase(path, () => {
        fill(draft, content, () => {});
        settleJournal(path);
      }),
    options,
  );
}

export function fileBytes(content: Content): Uint8Array {
  return fill(':memory:', content, (db) => db.serialize());
}

function fill<Result>(path: string, content: Content, finish: (db: Connection) => Result): Result {
  const db = createDatabase(path);
  try {
    db.transaction(content)(db);
    return finish(db);
  } finally {
    db.close();
  }
}

/** A journal that a killed writer left under this name would be played back into the new file. */
function settleJournal(path: string): void {
  const journal = `${path}-journal`;
  if (!existsSync(journal)) return;
  // The old file takes its journal back first, so that it is whole should it not be replaced after all.
  if (existsSync(path)) connect(path, 'read').exec('SELECT 1 FROM sqlite_schema').close();
  rmSync(journal, { force: true });
}
