import type { Chunk, PaintedChunk } from '../map/chunk.ts';
import * as chunkLayout from '../map/chunk.ts';
import { digestOfText } from '../map/digest.ts';
import { overlap, type Rect } from '../map/geometry.ts';
import { terrainCosts, type GridMap } from '../map/grid-map.ts';
import type { Grid } from '../map/grid.ts';
import type { Rules } from '../map/schema.ts';
import { Clearance } from './clearance.ts';
import { listMoves, type Move } from './moves.ts';

const { CHUNK_BITS, CHUNK_MASK, CHUNK_SIZE } = chunkLayout;

export type RoutableMap = Pick<GridMap, 'grid' | 'terrains' | 'cellSize'>;

/** The grade of walls, and of everything beyond the map's edge. */
export const BLOCKED = 0;
export const MIXED = -1;

/** Costs this close, as a share, are equal: sums of the same moves in another order differ by rounding. */
export const TOLERANCE = 1e-11;
/** The same for one step of a search, where a saving this small is not worth passing on. */
export const ROUNDING = 1e-14;

/**
 * A map as one set of rules sees it. Terrains of equal cost share a *grade*, which is all that a search tells apart.
 * Costs here are per cell's length, not per metre.
 */
export class CostField {
  readonly rules: Rules;
  readonly moves: readonly Move[];
  /** By grade, rising from grade 1. */
  readonly gradeCosts: Float64Array;
  /** By terrain id. */
  readonly grades: Uint16Array;
  /** Equal for fields that give the same cells the same grades and moves. */
  readonly gradesKey: string;
  /** With clearance applied. */
  grid!: Grid;
  /** The least cost of any cell on the map, and whether every passable cell has it. */
  cheapest!: number;
  isUniform!: boolean;

  readonly #costs: Float64Array;
  readonly #clearance: Clearance;
  readonly #terrainsIn = new WeakMap<PaintedChunk, number[]>();
  // Lines are walked cell by cell, so the chunk last read is nearly always the next one wanted.
  #lastIndex = -1;
  #lastCells: Uint8Array | undefined;
  #lastTerrain = 0;

  constructor(map: RoutableMap, rules: Rules) {
    this.rules = rules;
    this.moves = listMoves(rules);
    this.#costs = terrainCosts(map.terrains, rules).map((cost) => cost * map.cellSize);
    const passable = [...new Set(this.#costs)].filter(Number.isFinite).toSorted((a, b) => a - b);
    this.gradeCosts = Float64Array.of(Infinity, ...passable);
    this.grades = Uint16Array.from(this.#costs, (cost) => this.gradeCosts.indexOf(cost));
    this.gradesKey = digestOfText([rules.neighbours, rules.corners, rules.clearance, ...this.#costs].join());
    this.#clearance = new Clearance(this.#costs, rules.clearance, map.cellSize);
    this.setGrid(map.grid);
  }

  setGrid(source: Grid): void {
    this.#surveyCosts(source);
    this.grid = this.#clearance.apply(source);
    this.#lastIndex = -1;
  }

  costAt(x: number, y: number): number {
    const { width, height } = this.grid;
    return x < 0 || y < 0 || x >= width || y >= height ? Infinity : this.#costs[this.terrainAt(x, y)];
  }

  /** Of a cell on the map, with clearance applied. */
  terrainAt(x: number, y: number): number {
    const index = (y >> CHUNK_BITS) * this.grid.columns + (x >> CHUNK_BITS);
    if (index !== this.#lastIndex) this.#turnTo(index);
    const cells = this.#lastCells;
    return cells ? cells[((y & CHUNK_MASK) << CHUNK_BITS) | (x & CHUNK_MASK)] : this.#lastTerrain;
  }

  /** Writes the grades of `frame`, row by row, into `out` from `start`. Given `parts`, all else is `BLOCKED`. */
  readGrades(frame: Rect, out: Uint16Array, start: number = 0, parts: readonly Rect[] = [frame]): void {
    const { grid, grades } = this;
    out.fill(BLOCKED, start, start + frame.width * frame.height);
    for (const index of grid.chunksIn(frame)) {
      const area = overlap(frame, grid.chunkRect(index));
      const chunk = grid.chunks[index];
      const cells = typeof chunk === 'number' ? undefined : chunk.cells();
      const grade = typeof chunk === 'number' ? grades[chunk] : BLOCKED;
      for (const part of parts) {
        const left = Math.max(part.x, area.x);
        const length = Math.min(part.x + part.width, area.x + area.width) - left;
        const bottom = Math.min(part.y + part.height, area.y + area.height);
        for (let y = Math.max(part.y, area.y); y < bottom; y++) {
          const to = start + (y - frame.y) * frame.width + left - frame.x;
          const from = ((y & CHUNK_MASK) << CHUNK_BITS) | (left & CHUNK_MASK);
          if (cells) for (let i = 0; i < length; i++) out[to + i] = grades[cells[from + i]];
          else for (let i = 0; i < length; i++) out[to + i] = grade;
        }
      }
    }
  }

  /** Writes half the cost of the cells of a row or a column, from `first` to `last`, each at `origin` plus its place. */
  readHalfCosts(line: number, first: number, last: number, out: Float64Array, origin: number, isColumn: boolean): void {
    const costs = this.#costs;
    const { width, height } = this.grid;
    const length = isColumn ? height : width;
    const isOnMap = line >= 0 && line < (isColumn ? width : height);
    const stride = isColumn ? CHUNK_SIZE : 1;
    const start = (line & CHUNK_MASK) * (isColumn ? 1 : CHUNK_SIZE);
    for (let at = first; at <= last;) {
      if (!isOnMap || at < 0 || at >= length) {
        out[origin + at++] = Infinity;
        continue;
      }
      const half = 0.5 * costs[this.terrainAt(isColumn ? line : at, isColumn ? at : line)];
      const cells = this.#lastCells;
      const end = Math.min(last, at | CHUNK_MASK, length - 1);
      if (cells) for (; at <= end; at++) out[origin + at] = 0.5 * costs[cells[start + stride * (at & CHUNK_MASK)]];
      else for (; at <= end; at++) out[origin + at] = half;
    }
  }

  /** The one grade of a square and a margin round it, if that is known without reading cells; else `MIXED`. */
  soleGrade(x: number, y: number, size: number, margin: number): number {
    const { width, height, columns, chunks } = this.grid;
    if (x < margin || y < margin || x + size + margin > width || y + size + margin > height) return MIXED;
    const first = chunks[(y >> CHUNK_BITS) * columns + (x >> CHUNK_BITS)];
    if (typeof first !== 'number') return MIXED;
    for (let row = (y - margin) >> CHUNK_BITS; row * CHUNK_SIZE < y + size + margin; row++) {
      for (let column = (x - margin) >> CHUNK_BITS; column * CHUNK_SIZE < x + size + margin; column++) {
        if (chunks[row * columns + column] !== first) return MIXED;
      }
    }
    return this.grades[first];
  }

  /** The sum of the costs of `count` cells, each (dx, dy) from the last. They must lie in one chunk of the map. */
  sumAlong(x: number, y: number, dx: number, dy: number, count: number): number {
    const first = this.costAt(x, y);
    const cells = this.#lastCells;
    if (!cells) return count * first;
    const costs = this.#costs;
    const stride = dy * CHUNK_SIZE + dx;
    let sum = first;
    for (let n = 1, at = ((y & CHUNK_MASK) << CHUNK_BITS) | (x & CHUNK_MASK); n < count && sum < Infinity; n++)
      sum += costs[cells[(at += stride)]];
    return sum;
  }

  #turnTo(index: number): void {
    const chunk = this.grid.chunks[index];
    this.#lastCells = typeof chunk === 'number' ? undefined : chunk.cells();
    this.#lastTerrain = typeof chunk === 'number' ? chunk : 0;
    this.#lastIndex = index;
  }

  /** A cheap terrain that is in the palette but not on the map must not weaken the heuristic, or rule out JPS. */
  #surveyCosts(source: Grid): void {
    const isSettled = (): boolean => this.gradeCosts.length <= 2 || (lowest === 1 && highest > 1);
    let [lowest, highest] = [Infinity, 0];
    let previous: Chunk | undefined;
    for (let index = 0; index < source.chunks.length && !isSettled(); index++) {
      const chunk = source.chunks[index];
      if (chunk === previous) continue;
      previous = chunk;
      for (const terrain of typeof chunk === 'number' ? [chunk] : this.#listTerrains(chunk)) {
        const grade = this.grades[terrain];
        if (grade !== BLOCKED) [lowest, highest] = [Math.min(lowest, grade), Math.max(highest, grade)];
      }
    }
    this.cheapest = this.gradeCosts[highest === 0 ? 1 : lowest] ?? 1;
    this.isUniform = highest <= lowest;
  }

  #listTerrains(chunk: PaintedChunk): number[] {
    let terrains = this.#terrainsIn.get(chunk);
    if (!terrains) {
      const cells = chunk.cells();
      const seen = new Uint8Array(256);
      for (let at = 0; at < cells.length; at++) seen[cells[at]] = 1;
      terrains = [...seen.keys()].filter((terrain) => seen[terrain]);
      this.#terrainsIn.set(chunk, terrains);
    }
    return terrains;
  }
}
