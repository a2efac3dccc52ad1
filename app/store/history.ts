import { packDocument, unpackDocument } from './compression.ts';
import type { Connection, Statement } from './database.ts';
import { patchSchema, type Patch } from './patch.ts';

const KEPT_STEPS = 1000;
/** Old steps go a hundred at a time, since the chunks that they leave behind take a search to find. */
const SPARE_STEPS = 100;

export type Direction = 'undo' | 'redo';

/** Steps are numbered from 1. Each holds the patch that makes it and the patch that takes it back. */
export class History {
  readonly #db: Connection;
  readonly #label: Statement<{ label: string }>;

  constructor(db: Connection) {
    this.#db = db;
    this.#label = db.prepare('SELECT label FROM history WHERE step = ?');
  }

  label(step: number): string | null {
    return this.#label.get(step)?.label ?? null;
  }

  patch(step: number, direction: Direction): Patch | undefined {
    const row = this.#db
      .prepare<[number], Record<Direction, Uint8Array>>('SELECT * FROM history WHERE step = ?')
      .get(step);
    return row && readPatch(row[direction]);
  }

  /** Replaces the steps that were undone. Returns whether there were any. */
  record(step: number, label: string, { undo, redo }: Record<Direction, Patch>): boolean {
    const { changes } = this.#db.prepare('DELETE FROM history WHERE step >= ?').run(step);
    this.#db
      .prepare('INSERT INTO history VALUES (?, ?, ?, ?)')
      .run(step, label, packDocument(undo), packDocument(redo));
    return changes > 0;
  }

  /** Returns whether old steps were dropped. */
  trim(latest: number): boolean {
    if (this.label(latest - KEPT_STEPS - SPARE_STEPS) === null) return false;
    this.#db.prepare('DELETE FROM history WHERE step <= ?').run(latest - KEPT_STEPS);
    return true;
  }

  /** Undoing from `applied` needs the older steps' `undo`, and redoing the newer steps' `redo`: the rest are repeats. */
  *reachablePatches(applied: number): Iterable<Patch> {
    const patches = this.#db.prepare<[number], Uint8Array>('SELECT iif(step <= ?, undo, redo) FROM history').pluck();
    for (const packed of patches.all(applied)) yield readPatch(packed);
  }
}

function readPatch(packed: Uint8Array): Patch {
  return unpackDocument(packed, patchSchema, 'a step of its history');
}
