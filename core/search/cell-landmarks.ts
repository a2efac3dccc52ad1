import type { Point, Size } from '../map/geometry.ts';
import type { Rules } from '../map/schema.ts';
import type { CellSearch } from './cell-search.ts';
import * as layout from './layout.ts';
import type { SearchWatch } from './watch.ts';

const { PAGE_BITS, PAGE_CELLS, PAGE_MASK, PAGE_SIZE } = layout;

/** By neighbours: as many as can be searched out in two seconds a million cells. */
const MAX_LANDMARKS = { 4: 24, 8: 24, 16: 4, 32: 0 };
/** A map with no room for so many has no room to build them either. */
const MIN_ROOM = 8;
/** Any map may use the first; a larger one so much a cell, up to the last. */
const [BASE_BYTES, BYTES_PER_CELL, MAX_BYTES] = [48 * 2 ** 20, 16, 2 ** 28];
/** Further distances are stored as this, which keeps every bound true. So is "no route". */
const FARTHEST = 0xffff;
const HEADER_BYTES = 8;

const paddedCells = ({ width, height }: Size): number =>
  Math.ceil(width / PAGE_SIZE) * Math.ceil(height / PAGE_SIZE) * PAGE_CELLS;

/**
 * The cost from a few landmarks to every cell. By the triangle inequality, two cells are at least as far apart as
 * their costs from a landmark differ. That stays true when costs rise, and whatever turns cost.
 */
export class CellLandmarks {
  readonly bytes: Uint8Array;
  /** By `indexOf` a cell, plus a landmark: in `unit`s, rounded down. One cell's are side by side, and cost one miss. */
  readonly distances: Uint16Array;
  readonly count: number;
  readonly unit: number;
  readonly #pagesAcross: number;

  constructor(size: Size, bytes: Uint8Array) {
    this.bytes = bytes;
    this.unit = new Float64Array(bytes.buffer, bytes.byteOffset, 1)[0];
    this.distances = new Uint16Array(bytes.buffer, bytes.byteOffset + HEADER_BYTES, (bytes.length - HEADER_BYTES) / 2);
    this.count = this.distances.length / paddedCells(size);
    this.#pagesAcross = Math.ceil(size.width / PAGE_SIZE);
  }

  /** How many landmarks a map has room for; 0 if too few to help. */
  static countFor(size: Size, neighbours: Rules['neighbours']): number {
    const cells = paddedCells(size);
    const count = Math.floor(Math.min(MAX_BYTES, Math.max(BASE_BYTES, BYTES_PER_CELL * cells)) / (2 * cells));
    return count < MIN_ROOM ? 0 : Math.min(MAX_LANDMARKS[neighbours], count);
  }

  static build(size: Size, sites: readonly Point[], search: CellSearch, watch: SearchWatch): CellLandmarks {
    const bytes = new Uint8Array(HEADER_BYTES + 2 * sites.length * paddedCells(size));
    let landmarks: CellLandmarks | undefined;
    for (const [index, site] of sites.entries()) {
      search.beginFlood(site);
      search.spread(watch);
      const { pages, costs } = search.space;
      if (!landmarks) {
        new Float64Array(bytes.buffer, 0, 1)[0] =
          (1.25 * largestFinite(costs, pages.size * PAGE_CELLS)) / FARTHEST || 1;
        landmarks = new CellLandmarks(size, bytes);
        landmarks.distances.fill(FARTHEST);
      }
      for (let page = 0; page < pages.size; page++) {
        const first = landmarks.indexOf(pages.xs[page] * PAGE_SIZE, pages.ys[page] * PAGE_SIZE);
        landmarks.#store(costs, page * PAGE_CELLS, first + index);
      }
      watch.task.progress((index + 1) / sites.length);
    }
    return landmarks!;
  }

  indexOf(x: number, y: number): number {
    const page = (y >> PAGE_BITS) * this.#pagesAcross + (x >> PAGE_BITS);
    return (page * PAGE_CELLS + (y & PAGE_MASK) * PAGE_SIZE + (x & PAGE_MASK)) * this.count;
  }

  #store(costs: Float64Array, firstNode: number, firstIndex: number): void {
    const { distances, count, unit } = this;
    for (let i = 0; i < PAGE_CELLS; i++)
      distances[firstIndex + i * count] = Math.min(FARTHEST, costs[firstNode + i] / unit);
  }
}

function largestFinite(costs: Float64Array, count: number): number {
  let largest = 0;
  for (let i = 0; i < count; i++) if (costs[i] > largest && costs[i] < Infinity) largest = costs[i];
  return largest;
}
