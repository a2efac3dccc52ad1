import { BoundedCache } from '../bounded-cache.ts';
import { CHUNK_BITS, CHUNK_CELLS, CHUNK_MASK, type Chunk } from '../map/chunk.ts';
import { digestOfText } from '../map/digest.ts';
import type { Point } from '../map/geometry.ts';
import { Grid } from '../map/grid.ts';
import { BLOCKED } from '../rules/cost-field.ts';
import { squeezesThroughCorners } from '../rules/moves.ts';
import type { Task } from '../task.ts';
import type { Block, BlockTree } from './block-tree.ts';
import { ChunkRegions } from './chunk-regions.ts';
import { bitsAt, childrenOf, CHUNK_LEVEL, FAN, rectOf, type Square } from './levels.ts';
import { decodeSummary, encodeSummary, mergeSummaries, NO_REGION, type RegionSummary } from './region-summary.ts';

const KEPT_CHUNK_BYTES = 32 * 2 ** 20;

/** A region, named by its label in the smallest square that holds it whole, or in a square on the way there. */
interface RegionName {
  level: number;
  column: number;
  row: number;
  label: number;
}

/** Which cells can reach which. An edit relabels the chunks that it touches and merges the squares above them. */
export class Regions {
  readonly #tree: BlockTree;
  readonly #joinsDiagonals: boolean;
  readonly #chunks = new BoundedCache<ChunkRegions>(KEPT_CHUNK_BYTES);
  #grades: Uint16Array | undefined;

  constructor(tree: BlockTree) {
    this.#tree = tree;
    this.#joinsDiagonals = squeezesThroughCorners(tree.field.rules);
  }

  /** Looks no further than the smallest square that settles it. */
  connected(from: Point, to: Point, task: Task): boolean {
    const a = this.#nameInChunk(from);
    const b = this.#nameInChunk(to);
    if (a.label === NO_REGION || b.label === NO_REGION) return false;
    while (a.column !== b.column || a.row !== b.row || a.label !== b.label) {
      if (!this.#lift(a, task) || !this.#lift(b, task)) return false;
    }
    return true;
  }

  /** Equal for the cells of one region. Undefined for a blocked cell. */
  nameOf(point: Point, task: Task): string | undefined {
    const name = this.#nameInChunk(point);
    return name.label === NO_REGION ? undefined : this.#fullName(name, task);
  }

  /** Gives each cell the byte for its region's name, and 0 where blocked. */
  paint(byteOf: (name: string) => number, task: Task): Grid {
    const { grid, grades } = this.#tree.field;
    const chunks = grid.chunks.map((chunk, index): Chunk => {
      const [column, row] = [index % grid.columns, Math.floor(index / grid.columns)];
      const byteOfLabel = (label: number): number =>
        byteOf(this.#fullName({ level: CHUNK_LEVEL, column, row, label }, task));
      if (typeof chunk === 'number') return grades[chunk] === BLOCKED ? 0 : byteOfLabel(0);
      task.checkpoint();
      // Runs are a fraction of the size of cells, and stay right whatever is edited later.
      const regions = this.#chunkRegions(column, row);
      const bytes = Array.from({ length: regions.count }, (_, label) => byteOfLabel(label));
      return {
        digest: digestOfText(`${chunk.digest} ${bytes.join()} ${this.#tree.field.gradesKey}`),
        cells: () => regions.paint(bytes),
      };
    });
    return new Grid(grid, chunks);
  }

  summaryOf(level: number, column: number, row: number, task: Task): RegionSummary {
    const block = this.#tree.blockAt(level, column, row);
    return (block.regions ??= this.#summarise(block, { level, column, row }, task));
  }

  #summarise(block: Block, { level, column, row }: Square, task: Task): RegionSummary {
    return this.#tree.clock.time(() =>
      level === CHUNK_LEVEL ? this.#summariseChunk(block, column, row, task) : this.#merge(level, column, row, task),
    );
  }

  #summariseChunk(block: Block, column: number, row: number, task: Task): RegionSummary {
    task.checkpoint();
    const { cache } = this.#tree;
    const cached = cache?.get(`regions:${block.key}`);
    if (cached) return decodeSummary(cached);
    const { summary } = this.#chunkRegions(column, row);
    cache?.put(`regions:${block.key}`, encodeSummary(summary));
    return summary;
  }

  #merge(level: number, column: number, row: number, task: Task): RegionSummary {
    const children = childrenOf({ level, column, row }).map((child) =>
      this.#tree.isOnMap(child) ? this.summaryOf(child.level, child.column, child.row, task) : undefined,
    );
    return mergeSummaries(children, 1 << bitsAt(level - 1), this.#joinsDiagonals);
  }

  #chunkRegions(column: number, row: number): ChunkRegions {
    const { key } = this.#tree.blockAt(CHUNK_LEVEL, column, row);
    return this.#chunks.find(key) ?? this.#chunks.keep(key, this.#label(column, row));
  }

  #label(column: number, row: number): ChunkRegions {
    return this.#tree.clock.time(() => {
      const grades = (this.#grades ??= new Uint16Array(CHUNK_CELLS));
      const { field } = this.#tree;
      field.readGrades(rectOf({ level: CHUNK_LEVEL, column, row }), grades);
      return new ChunkRegions(grades, field.grid.chunkRect(row * field.grid.columns + column), this.#joinsDiagonals);
    });
  }

  #nameInChunk(point: Point): RegionName {
    const column = point[0] >> CHUNK_BITS;
    const row = point[1] >> CHUNK_BITS;
    const label = this.#chunkRegions(column, row).labelAt(point[0] & CHUNK_MASK, point[1] & CHUNK_MASK);
    return { level: CHUNK_LEVEL, column, row, label };
  }

  #fullName(name: RegionName, task: Task): string {
    while (this.#lift(name, task));
    return `${name.level} ${name.column} ${name.row} ${name.label}`;
  }

  /** Renames a region for the next square up. False if it is whole in this one. */
  #lift(name: RegionName, task: Task): boolean {
    const { level, column, row, label } = name;
    if (level === this.#tree.topLevel || label >= this.summaryOf(level, column, row, task).open) return false;
    name.level++;
    name.column = Math.floor(column / FAN);
    name.row = Math.floor(row / FAN);
    const { starts, labels } = this.summaryOf(name.level, name.column, name.row, task).lift!;
    name.label = labels[starts[(row % FAN) * FAN + (column % FAN)] + label];
    return true;
  }
}
