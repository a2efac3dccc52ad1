import { InputError } from '../errors.ts';
import { CHUNK_SIZE, type Chunk } from '../map/chunk.ts';
import { digestOfText } from '../map/digest.ts';
import { Grid } from '../map/grid.ts';

/** In cells: a wall's margin reaches no further than the next chunk. */
const MAX_CLEARANCE = CHUNK_SIZE;

/** Turns the cells near walls into walls, so that nothing else has to know about clearance. */
export class Clearance {
  readonly #costs: Float64Array;
  readonly #wall: number;
  /** Rows from a wall, to the columns either side that it blocks there. */
  readonly #halfWidths: number[] = [];
  #last: { source: Grid; result: Grid } | undefined;

  constructor(terrainCosts: Float64Array, metres: number, cellSize: number) {
    const radius = (metres + 1e-9) / cellSize;
    if (radius >= MAX_CLEARANCE + 1) {
      throw new InputError(`clearance is at most ${MAX_CLEARANCE} cells: ${MAX_CLEARANCE * cellSize} m on this map`);
    }
    for (let dy = 0; dy <= radius; dy++) this.#halfWidths.push(Math.floor(Math.sqrt(radius ** 2 - dy ** 2)));
    this.#costs = terrainCosts;
    this.#wall = terrainCosts.indexOf(Infinity);
  }

  /** Chunks are worked out when first read, and carried over from the last call where nothing near them changed. */
  apply(source: Grid): Grid {
    if (this.#halfWidths.length === 1 || this.#wall < 0) return source;
    const chunks = this.#last?.result.chunks.slice() ?? [];
    const stale = this.#last
      ? new Set(source.changedChunks(this.#last.source).flatMap((index) => source.chunksAround(index)))
      : source.chunks.keys();
    for (const index of stale) chunks[index] = this.#widen(source, index);
    this.#last = { source, result: new Grid(source, chunks) };
    return this.#last.result;
  }

  #widen(source: Grid, index: number): Chunk {
    const own = source.chunks[index];
    const isOpen = (chunk: Chunk): boolean => typeof chunk === 'number' && this.#costs[chunk] < Infinity;
    if (typeof own === 'number' && !isOpen(own)) return own;
    if (source.chunksAround(index).every((near) => isOpen(source.chunks[near]))) return own;
    let cells: Uint8Array | undefined;
    return {
      digest: digestOfText(`${this.#halfWidths.join()} ${source.describeAround(index)}`),
      cells: () => (cells ??= this.#cellsOf(source, index)),
    };
  }

  #cellsOf(source: Grid, index: number): Uint8Array {
    const reach = this.#halfWidths.length - 1;
    const area = source.chunkRect(index);
    const [x, y] = [Math.max(0, area.x - reach), Math.max(0, area.y - reach)];
    const width = Math.min(source.width, area.x + area.width + reach) - x;
    const height = Math.min(source.height, area.y + area.height + reach) - y;
    const near = source.read({ x, y, width, height });

    const rowsToWall = new Uint16Array(near.length);
    for (let at = 0; at < near.length; at++) {
      rowsToWall[at] = this.#costs[near[at]] === Infinity ? 0 : (at < width ? reach : rowsToWall[at - width]) + 1;
    }
    for (let at = near.length - width - 1; at >= 0; at--) {
      rowsToWall[at] = Math.min(rowsToWall[at], rowsToWall[at + width] + 1);
    }

    const cells = source.read({ ...area, width: CHUNK_SIZE, height: CHUNK_SIZE });
    for (let row = 0; row < area.height; row++) {
      const start = (area.y + row - y) * width;
      for (const direction of [1, -1]) {
        let blockedAhead = -1;
        for (let u = direction > 0 ? 0 : width - 1; u >= 0 && u < width; u += direction) {
          const rows = rowsToWall[start + u];
          blockedAhead = Math.max(blockedAhead - 1, rows <= reach ? this.#halfWidths[rows] : -1);
          const column = x + u - area.x;
          if (blockedAhead >= 0 && column >= 0 && column < area.width) cells[row * CHUNK_SIZE + column] = this.#wall;
        }
      }
    }
    return cells;
  }
}
