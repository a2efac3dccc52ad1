import { CHUNK_BITS, offsetInChunk } from '../../../core/map/chunk.ts';
import { TILE_SIZE, type Address, type TileImage } from './address.ts';

/** Draws a recorded search into the tiles in view. A texel's byte, from 1 to 255, tells how late it was reached. */
export class SearchedTiles {
  #expanded: Int32Array | undefined;
  #drawn = 0;
  #version = 0;
  #window = { level: 0, column: 0, row: 0, columns: 0, rows: 0 };
  #tiles: (Uint8Array | undefined)[] = [];

  /** `tiles` are a rectangle, row by row. Playing forwards draws only the new cells. */
  update(expanded: Int32Array, shown: number, tiles: readonly Address[]): void {
    const last = tiles.at(-1);
    if (!last) return;
    const { level, column, row } = tiles[0];
    const window = { level, column, row, columns: last.column - column + 1, rows: last.row - row + 1 };
    const count = Math.min(Math.floor(shown), expanded.length / 2);
    const moved = Object.values(window).join() !== Object.values(this.#window).join();
    if (moved || expanded !== this.#expanded || count < this.#drawn) {
      [this.#expanded, this.#window, this.#drawn] = [expanded, window, 0];
      this.#tiles = Array.from(tiles, () => undefined);
    }
    if (count > this.#drawn) this.#draw(expanded, count);
  }

  image({ column, row }: Address): TileImage | undefined {
    const texels = this.#tiles[(row - this.#window.row) * this.#window.columns + column - this.#window.column];
    return texels && { texels, version: this.#version };
  }

  #draw(expanded: Int32Array, count: number): void {
    const { level, column: firstColumn, row: firstRow, columns, rows } = this.#window;
    const tiles = this.#tiles;
    const lateness = 255 / (expanded.length / 2);
    for (let index = this.#drawn; index < count; index++) {
      const x = expanded[2 * index] >> level;
      const y = expanded[2 * index + 1] >> level;
      const column = (x >> CHUNK_BITS) - firstColumn;
      const row = (y >> CHUNK_BITS) - firstRow;
      if (column < 0 || row < 0 || column >= columns || row >= rows) continue;
      const texels = (tiles[row * columns + column] ??= new Uint8Array(TILE_SIZE * TILE_SIZE));
      texels[offsetInChunk(x, y)] ||= 1 + index * lateness;
    }
    this.#drawn = count;
    this.#version++;
  }
}
