import { CHUNK_BITS, CHUNK_SIZE, chunkContent, chunkName, offsetInChunk, sameChunk, type Chunk } from './chunk.ts';
import { overlap, type Rect, type Size } from './geometry.ts';
import { checkSize } from './limits.ts';

/** One byte a cell, in chunks. A grid never changes: a `GridDraft` makes the next one, sharing what it left alone. */
export class Grid implements Size {
  readonly width: number;
  readonly height: number;
  readonly columns: number;
  readonly rows: number;
  /** Row by row. */
  readonly chunks: readonly Chunk[];

  /** `content` is every chunk, or one terrain to fill the grid with. */
  constructor({ width, height }: Size, content: readonly Chunk[] | number = 0) {
    checkSize({ width, height });
    this.width = width;
    this.height = height;
    this.columns = Math.ceil(width / CHUNK_SIZE);
    this.rows = Math.ceil(height / CHUNK_SIZE);
    this.chunks = typeof content === 'number' ? Array<Chunk>(this.columns * this.rows).fill(content) : content;
  }

  get(x: number, y: number): number {
    const chunk = this.chunks[this.chunkAt(x, y)];
    return typeof chunk === 'number' ? chunk : chunk.cells()[offsetInChunk(x, y)];
  }

  /** The index of the chunk that holds a cell. */
  chunkAt(x: number, y: number): number {
    return (y >> CHUNK_BITS) * this.columns + (x >> CHUNK_BITS);
  }

  /** The cells of the map that a chunk covers. */
  chunkRect(index: number): Rect {
    const x = (index % this.columns) * CHUNK_SIZE;
    const y = Math.floor(index / this.columns) * CHUNK_SIZE;
    return { x, y, width: Math.min(CHUNK_SIZE, this.width - x), height: Math.min(CHUNK_SIZE, this.height - y) };
  }

  /** The indices of the chunks that overlap `rect`, which may reach past the map. */
  chunksIn({ x, y, width, height }: Rect): number[] {
    const indices: number[] = [];
    const [right, bottom] = [Math.min(this.width, x + width), Math.min(this.height, y + height)];
    if (right <= Math.max(0, x) || bottom <= Math.max(0, y)) return indices;
    for (let row = Math.max(0, y) >> CHUNK_BITS; row * CHUNK_SIZE < bottom; row++) {
      for (let column = Math.max(0, x) >> CHUNK_BITS; column * CHUNK_SIZE < right; column++) {
        indices.push(row * this.columns + column);
      }
    }
    return indices;
  }

  /** The terrain that fills every chunk under `rect`, if there is one. Loads no cells. */
  soleTerrain(rect: Rect): number | undefined {
    const indices = this.chunksIn(rect);
    const first = this.chunks[indices[0]];
    return typeof first === 'number' && indices.every((index) => this.chunks[index] === first) ? first : undefined;
  }

  /** A chunk and its neighbours. */
  chunksAround(index: number): number[] {
    const { x, y } = this.chunkRect(index);
    return this.chunksIn({ x: x - 1, y: y - 1, width: CHUNK_SIZE + 2, height: CHUNK_SIZE + 2 });
  }

  /** Text that is equal wherever a chunk, its neighbours and the map's edge beside them are. Loads no cells. */
  describeAround(index: number): string {
    const { x, y } = this.chunkRect(index);
    const margins = [x, y, this.width - x, this.height - y].map((margin) => Math.min(margin, 2 * CHUNK_SIZE));
    const names = this.chunksAround(index).map((near) => chunkName(this.chunks[near]));
    return `${margins.join()} ${names.join()}`;
  }

  /** Copies the cells of `rect` into `out`, row by row. Places outside the map are left as they are. */
  read(rect: Rect, out: Uint8Array = new Uint8Array(rect.width * rect.height)): Uint8Array {
    for (const index of this.chunksIn(rect)) {
      const { x: left, y: top, width, height } = overlap(rect, this.chunkRect(index));
      const source = chunkContent(this.chunks[index]);
      for (let y = top; y < top + height; y++) {
        const to = (y - rect.y) * rect.width + left - rect.x;
        const from = offsetInChunk(left, y);
        if (typeof source === 'number') out.fill(source, to, to + width);
        else out.set(source.subarray(from, from + width), to);
      }
    }
    return out;
  }

  /** The indices of the chunks that differ from those of `other`, a grid of the same size. */
  changedChunks(other: Grid): number[] {
    const changed: number[] = [];
    if (other.chunks === this.chunks) return changed;
    for (let index = 0; index < this.chunks.length; index++) {
      if (!sameChunk(this.chunks[index], other.chunks[index])) changed.push(index);
    }
    return changed;
  }
}
