import type { Point } from '../map/geometry.ts';
import { PAGE_BITS, PAGE_MASK } from '../search/layout.ts';

/** A border cell of a cluster, and the move that leaves the cluster from it. The neighbour has its twin. */
export interface Entrance {
  /** From the cluster's top left. */
  readonly x: number;
  readonly y: number;
  readonly dx: number;
  readonly dy: number;
  readonly crossingCost: number;
  /** It is one of many across featureless ground, so a large cluster can do without it. */
  readonly isSpare: boolean;
}

export const NO_ENTRANCE = -1;

const HEADER_WORDS = 2;
const ENTRANCE_WORDS = 3;
const SPARE = 16;

const packPlace = (x: number, y: number): number => x | (y << 16);
const packExit = (dx: number, dy: number): number => (dx + 1) | ((dy + 1) << 2);

/**
 * A square of the map as the abstract search sees it: entrances, the costs between them and, for a page, the paths.
 * It is a view of the words that are cached, so loading one copies nothing:
 *
 *     size in words, count | place, exit, crossing cost of each entrance | count² costs | paths
 *
 * The path between entrances a < b is its number of turns and then their cells, 16 bits each, in order of a and b.
 */
export class Cluster {
  readonly count: number;
  readonly words: Int32Array;
  /** The same memory as `words`. */
  readonly floats: Float32Array;
  /** The cost from entrance a to b is `floats[costsStart + a * count + b]`. */
  readonly costsStart: number;
  readonly #start: number;

  constructor(words: Int32Array, floats: Float32Array, start: number) {
    this.words = words;
    this.floats = floats;
    this.count = words[start + 1];
    this.#start = start + HEADER_WORDS;
    this.costsStart = this.#start + ENTRANCE_WORDS * this.count;
  }

  static fromBytes({ buffer, byteOffset, length }: Uint8Array): Cluster {
    return new Cluster(
      new Int32Array(buffer, byteOffset, length / 4),
      new Float32Array(buffer, byteOffset, length / 4),
      0,
    );
  }

  static encode(
    entrances: readonly Entrance[],
    costs: Float32Array,
    paths: readonly (readonly Point[])[] = [],
  ): Cluster {
    const turns: number[] = [];
    for (const path of paths) {
      turns.push(Math.max(0, path.length - 2));
      for (let i = 1; i < path.length - 1; i++)
        turns.push(((path[i][1] & PAGE_MASK) << PAGE_BITS) | (path[i][0] & PAGE_MASK));
    }
    const costsStart = HEADER_WORDS + ENTRANCE_WORDS * entrances.length;
    const words = new Int32Array(costsStart + costs.length + Math.ceil(turns.length / 2));
    const floats = new Float32Array(words.buffer);
    words[0] = words.length;
    words[1] = entrances.length;
    entrances.forEach(({ x, y, dx, dy, crossingCost, isSpare }, i) => {
      const at = HEADER_WORDS + ENTRANCE_WORDS * i;
      words[at] = packPlace(x, y);
      words[at + 1] = packExit(dx, dy) | (isSpare ? SPARE : 0);
      floats[at + 2] = crossingCost;
    });
    floats.set(costs, costsStart);
    new Uint16Array(words.buffer, 4 * (costsStart + costs.length)).set(turns);
    return new Cluster(words, floats, 0);
  }

  get bytes(): Uint8Array {
    const start = this.#start - HEADER_WORDS;
    return new Uint8Array(this.words.buffer, this.words.byteOffset + 4 * start, 4 * this.words[start]);
  }

  x(entrance: number): number {
    return this.words[this.#start + ENTRANCE_WORDS * entrance] & 0xffff;
  }

  y(entrance: number): number {
    return this.words[this.#start + ENTRANCE_WORDS * entrance] >>> 16;
  }

  dx(entrance: number): number {
    return (this.words[this.#start + ENTRANCE_WORDS * entrance + 1] & 3) - 1;
  }

  dy(entrance: number): number {
    return ((this.words[this.#start + ENTRANCE_WORDS * entrance + 1] >> 2) & 3) - 1;
  }

  crossingCost(entrance: number): number {
    return this.floats[this.#start + ENTRANCE_WORDS * entrance + 2];
  }

  entrances(): Entrance[] {
    return Array.from({ length: this.count }, (_, i) => ({
      x: this.x(i),
      y: this.y(i),
      dx: this.dx(i),
      dy: this.dy(i),
      crossingCost: this.crossingCost(i),
      isSpare: (this.words[this.#start + ENTRANCE_WORDS * i + 1] & SPARE) !== 0,
    }));
  }

  find(x: number, y: number, dx: number, dy: number): number {
    const place = packPlace(x, y);
    const { words } = this;
    for (let entrance = 0, at = this.#start; entrance < this.count; entrance++, at += ENTRANCE_WORDS) {
      if (words[at] === place && (words[at + 1] & ~SPARE) === packExit(dx, dy)) return entrance;
    }
    return NO_ENTRANCE;
  }

  /** The turns of the cheapest path between two entrances of a page whose top left is at (`left`, `top`). */
  turnsBetween(from: number, to: number, left: number, top: number): Point[] {
    if (from === to) return [];
    if (from > to) return this.turnsBetween(to, from, left, top).toReversed();
    const { words, count } = this;
    const half = (at: number): number => (words[at >> 1] >> (16 * (at & 1))) & 0xffff;
    let at = 2 * (this.costsStart + count * count);
    for (let earlier = from * count - (from * (from + 1)) / 2 + to - from - 1; earlier > 0; earlier--)
      at += half(at) + 1;
    const turns: Point[] = [];
    for (const last = at + half(at); ++at <= last;)
      turns.push([left + (half(at) & PAGE_MASK), top + (half(at) >> PAGE_BITS)]);
    return turns;
  }
}
