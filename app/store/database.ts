// The file's tables and settings. docs/file-format.md describes them.
import Database from 'better-sqlite3';
import { closeSync, openSync, readSync } from 'node:fs';
import { InputError } from '../../core/errors.ts';
import { codeOf, onFile } from '../files/errors.ts';

export type Connection = Database.Database;
export type Statement<Row = never> = Database.Statement<unknown[], Row>;

/** "Grdw" */
const APPLICATION_ID = 0x47726477;
const FORMAT_VERSION = 1;

const TABLES = `
  CREATE TABLE map (
    id INTEGER PRIMARY KEY CHECK (id = 1), revision INTEGER NOT NULL, step INTEGER NOT NULL, details BLOB NOT NULL
  ) STRICT;
  CREATE TABLE chunk_rows (row INTEGER PRIMARY KEY, runs BLOB NOT NULL) STRICT;
  CREATE TABLE chunks (digest TEXT PRIMARY KEY, cells BLOB NOT NULL) STRICT;
  CREATE TABLE history (step INTEGER PRIMARY KEY, label TEXT NOT NULL, undo BLOB NOT NULL, redo BLOB NOT NULL) STRICT;
  CREATE TABLE versions (
    id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL, automatic INTEGER NOT NULL, created INTEGER NOT NULL,
    content BLOB NOT NULL
  ) STRICT;
  CREATE TABLE route_shapes (route TEXT PRIMARY KEY, shape BLOB NOT NULL) STRICT;
  CREATE TABLE thumbnail (
    id INTEGER PRIMARY KEY CHECK (id = 1), subject TEXT NOT NULL, width INTEGER NOT NULL, height INTEGER NOT NULL,
    pixels BLOB NOT NULL
  ) STRICT;
  CREATE TABLE cache (key TEXT PRIMARY KEY, checksum INTEGER NOT NULL, bytes BLOB NOT NULL) STRICT;
`;

/**
 * The file keeps SQLite's rollback journal, not a write-ahead log: between transactions the one file is then complete,
 * and it can be read from a folder that cannot be written. Even a reader asks for write access, which SQLite drops
 * where it has none, because it may have to roll back what a killed writer left.
 */
export function connect(path: string, access: 'read' | 'write'): Connection {
  const db = new Database(path, { fileMustExist: true, timeout: 5000 });
  try {
    db.exec('PRAGMA trusted_schema = OFF; PRAGMA cache_size = -4000');
    // EXTRA also syncs the journal's removal, which is the moment of commit.
    db.exec(access === 'read' ? 'PRAGMA query_only = ON' : 'PRAGMA synchronous = EXTRA');
  } catch (error) {
    db.close();
    throw error;
  }
  return db;
}

/** `path` is an empty file that nobody else knows of yet, so it needs no journal; or `:memory:`. */
export function createDatabase(path: string): Connection {
  const db = new Database(path);
  db.exec(`
    PRAGMA page_size = 8192; PRAGMA auto_vacuum = INCREMENTAL; PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF;
    PRAGMA application_id = ${APPLICATION_ID}; PRAGMA user_version = ${FORMAT_VERSION};
    ${TABLES}
  `);
  return db;
}

/** Reads the header by hand, since SQLite may write to a database, or beside it, just by opening it. */
export function checkHeader(path: string): void {
  const header = Buffer.alloc(100);
  onFile(path, () => {
    const handle = openSync(path, 'r');
    try {
      readSync(handle, header);
    } finally {
      closeSync(handle);
    }
  });
  if (header.toString('latin1', 0, 16) !== 'SQLite format 3\0' || header.readInt32BE(68) !== APPLICATION_ID) {
    throw new InputError(`${path}: not a Gridway map`);
  }
  const version = header.readInt32BE(60);
  if (version > FORMAT_VERSION) {
    throw new InputError(`${path}: saved by a newer Gridway (format ${version}); update Gridway to open it`);
  }
}

/** A view or a trigger would run the file's own SQL, for as long as it liked. */
export function checkTables(db: Connection): void {
  const program = db
    .prepare("SELECT 1 FROM sqlite_schema WHERE type IN ('view', 'trigger') OR (type = 'table' AND rootpage = 0)")
    .get();
  if (program) throw new DamageError('it holds views or triggers');
}

/** Changes whenever another connection has written to the file. */
export function dataVersionOf(db: Connection): number {
  return db.pragma('data_version', { simple: true }) as number;
}

/** What was read is not what was written. */
export class DamageError extends Error {}

const DAMAGED = 'the file is damaged';
const CAUSES: Record<string, string> = {
  SQLITE_FULL: 'the disk is full; free some space, or save a copy elsewhere',
  SQLITE_IOERR: 'the disk is full or failing; free some space, or save a copy elsewhere',
  SQLITE_READONLY: 'the file is read-only; save a copy elsewhere',
  SQLITE_CANTOPEN: 'the file or its folder cannot be opened',
  SQLITE_BUSY: 'another program is holding the file; try again',
  SQLITE_CORRUPT: DAMAGED,
  SQLITE_NOTADB: DAMAGED,
  SQLITE_ERROR: DAMAGED,
};

/** Runs `work`, and puts what goes wrong with the file into plain words. */
export function onDatabase<Result>(path: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    const cause = error instanceof DamageError ? `${DAMAGED}: ${error.message}` : CAUSES[primaryCode(error)];
    throw cause ? new InputError(`${path}: ${cause}`, { cause: error }) : error;
  }
}

/** SQLITE_IOERR_WRITE is a kind of SQLITE_IOERR. */
export function primaryCode(error: unknown): string {
  return codeOf(error).split('_', 2).join('_');
}
