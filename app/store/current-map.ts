import { sameSize } from '../../core/map/geometry.ts';
import type { PaintedChunk } from '../../core/map/chunk.ts';
import type { GridMap } from '../../core/map/grid-map.ts';
import { mapDetailsSchema, sideSchema } from '../../core/map/schema.ts';
import { ChunkTable } from './chunk-table.ts';
import { packDocument, unpackDocument } from './compression.ts';
import { DamageError, type Connection } from './database.ts';
import { changesDetails, checkedDetails, runsSchema, storedGrid, type Patch } from './patch.ts';
import { runsOf } from './runs.ts';

/** The map as it stands in the file. */
export interface Head {
  readonly map: GridMap;
  /** Rises with every change. */
  readonly revision: number;
  /** The last step of history that is applied; 0 before the first. */
  readonly step: number;
}

/** Compressed cells by digest, where another thread has done that work. */
export type PackedChunks = ReadonlyMap<string, Uint8Array>;

const storedDetailsSchema = mapDetailsSchema.extend({ width: sideSchema, height: sideSchema });

/** The tables that hold the map itself: its details, its chunks and their index. Call within a transaction. */
export class CurrentMap {
  readonly chunks: ChunkTable;
  readonly #db: Connection;

  constructor(db: Connection) {
    this.#db = db;
    this.chunks = new ChunkTable(db);
  }

  /** Chunks that `known` has loaded are not loaded again. */
  read(known?: GridMap): Head {
    const row = this.#db.prepare<[], Omit<Head, 'map'> & { details: Uint8Array }>('SELECT * FROM map').get();
    if (!row || !Number.isSafeInteger(row.revision) || !Number.isSafeInteger(row.step)) {
      throw new DamageError('it holds no map');
    }
    const { width, height, ...details } = unpackDocument(row.details, storedDetailsSchema, "the map's details");
    const runs = this.#db
      .prepare<[], { runs: Uint8Array }>('SELECT runs FROM chunk_rows ORDER BY row')
      .all()
      .flatMap((chunkRow) => unpackDocument(chunkRow.runs, runsSchema, 'its chunk index'));
    const grid = storedGrid({ width, height }, runs, this.chunks.load, known?.grid, true);
    return { map: { ...details, grid }, revision: row.revision, step: row.step };
  }

  /** Writes only what `patch`, which led from `before` to `head`, touched. */
  write({ map, revision, step }: Head, patch: Patch, before?: GridMap, packed?: PackedChunks): void {
    const { grid } = map;
    const resized = !before || !sameSize(before.grid, grid);
    if (resized || changesDetails(patch)) {
      const details = packDocument({ ...checkedDetails(map), width: grid.width, height: grid.height });
      this.#db.prepare('REPLACE INTO map VALUES (1, ?, ?, ?)').run(revision, step, details);
    } else {
      this.#db.prepare('UPDATE map SET revision = ?, step = ?').run(revision, step);
    }

    const rows = new Set<number>();
    for (const [start, count, content] of patch.runs) {
      for (let row = Math.floor(start / grid.columns); row * grid.columns < start + count; row++) rows.add(row);
      if (typeof content === 'string') this.chunks.store(grid.chunks[start] as PaintedChunk, packed?.get(content));
    }
    if (resized) this.#db.exec('DELETE FROM chunk_rows');
    const replace = this.#db.prepare('REPLACE INTO chunk_rows VALUES (?, ?)');
    for (const row of rows) {
      replace.run(row, packDocument(runsOf(grid, undefined, row * grid.columns, (row + 1) * grid.columns)));
    }
  }
}
