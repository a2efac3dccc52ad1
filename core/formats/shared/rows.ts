import { CHUNK_SIZE } from '../../map/chunk.ts';
import type { Size } from '../../map/geometry.ts';
import { GridDraft } from '../../map/grid-draft.ts';
import type { GridMap } from '../../map/grid-map.ts';
import { Grid } from '../../map/grid.ts';
import { UNWATCHED, type Task } from '../../task.ts';

/** Builds a grid from the top down, holding one band of chunks in rows at a time. */
export function gridFromRows(size: Size, task: Task, fillRow: (row: Uint8Array, y: number) => void): Grid {
  const { width, height } = size;
  const draft = new GridDraft(new Grid(size));
  const band = new Uint8Array(width * Math.min(height, CHUNK_SIZE));
  for (let top = 0; top < height; top += CHUNK_SIZE) {
    const rows = Math.min(CHUNK_SIZE, height - top);
    for (let row = 0; row < rows; row++) {
      task.checkpoint();
      fillRow(band.subarray(row * width, (row + 1) * width), top + row);
    }
    draft.write({ x: 0, y: top, width, height: rows }, band);
    task.progress((top + rows) / height);
  }
  return draft.finish();
}

/** Each row is valid until the next is asked for. */
export function* rowsOf(grid: Grid, task: Task = UNWATCHED): Generator<[row: Uint8Array, y: number]> {
  const { width, height } = grid;
  const band = new Uint8Array(width * Math.min(height, CHUNK_SIZE));
  for (let top = 0; top < height; top += CHUNK_SIZE) {
    const rows = Math.min(CHUNK_SIZE, height - top);
    grid.read({ x: 0, y: top, width, height: rows }, band);
    for (let row = 0; row < rows; row++) {
      task.checkpoint();
      yield [band.subarray(row * width, (row + 1) * width), top + row];
    }
    task.progress((top + rows) / height);
  }
}

/** Writes `table[cell]` for each cell into `out`. */
export function translate<Out extends Uint8Array | Uint16Array>(cells: Uint8Array, table: Out, out: Out): Out {
  for (let x = 0; x < cells.length; x++) out[x] = table[cells[x]];
  return out;
}

/** The whole map in one array, each cell as its terrain's place in the palette. */
export function paletteIndices({ grid, terrains }: GridMap, task: Task): Uint8Array {
  const indexOf = new Uint8Array(256);
  terrains.forEach(({ id }, index) => (indexOf[id] = index));
  const cells = new Uint8Array(grid.width * grid.height);
  for (const [row, y] of rowsOf(grid, task)) translate(row, indexOf, cells.subarray(y * grid.width));
  return cells;
}
