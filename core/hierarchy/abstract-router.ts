import type { Point } from '../map/geometry.ts';
import { MIXED } from '../rules/cost-field.ts';
import { Estimate } from '../search/estimate.ts';
import { ABSENT, PairIndex } from '../search/pair-index.ts';
import type { SearchWatch } from '../search/watch.ts';
import {
  coverOf,
  OUT_OF_BOUNDS,
  type AbstractSearch,
  type Cover,
  type Placed,
  type Estimator,
  type Visit,
} from './abstract-search.ts';
import type { EntranceLandmarks } from './entrance-landmarks.ts';
import type { Hierarchy } from './hierarchy.ts';
import { bitsAt, CHUNK_LEVEL, levelAndColumn, PAGE_LEVEL, squareAt } from './levels.ts';
import { leaveChunk, leavePage } from './page-ends.ts';

/** Up to this many chunks, a search over chunks is quick and landmarks over them are small. */
const MAX_FLAT_CHUNKS = 8192;

/** The highest level that searches use. */
export function searchLevelOf({ tree }: Hierarchy): number {
  return tree.field.grid.chunks.length <= MAX_FLAT_CHUNKS ? CHUNK_LEVEL : tree.topLevel - 1;
}

/**
 * The abstract half of HPA* (Botea, Müller and Schaeffer): finds the pages that a near-cheapest route passes through.
 * It searches the largest clusters first, then the clusters within those on that route, and so on down.
 */
export class AbstractRouter {
  /** Every cluster that the last route's searches opened, if its watch records. */
  opened: Placed[] = [];
  readonly #hierarchy: Hierarchy;
  readonly #search: AbstractSearch;
  readonly #estimate: Estimate;

  constructor(hierarchy: Hierarchy) {
    this.#hierarchy = hierarchy;
    this.#search = hierarchy.newSearch();
    this.#estimate = new Estimate(hierarchy.tree.field);
  }

  /** The two cells must be connected. */
  route(from: Point, to: Point, landmarks: EntranceLandmarks | undefined, watch: SearchWatch): Visit[] {
    const hierarchy = this.#hierarchy;
    const search = this.#search;
    this.opened = [];
    const [start, goal] = [leavePage(hierarchy, from, to), leavePage(hierarchy, to)];
    const estimator = this.#estimatorFor(from, to, goal.costs, landmarks, watch);

    let cover = this.#coverBelow(searchLevelOf(hierarchy), from, to);
    for (;;) {
      search.begin(cover, estimator);
      search.aim(search.place(to[0], to[1])!, goal.costs, start.toOther);
      search.startAmid(search.place(from[0], from[1])!, start.costs);
      const visits = this.#finish(watch);
      const level = visits.reduce(
        (highest, visit) => (this.#isOpen(visit) ? highest : Math.max(highest, visit.placed.level)),
        PAGE_LEVEL,
      );
      if (level <= CHUNK_LEVEL) return this.#unpackChunks(visits, watch);
      cover = this.#within(visits, level, this.#coverBelow(level - 1, from, to));
    }
  }

  #finish(watch: SearchWatch): Visit[] {
    this.#search.run(watch);
    if (watch.records) this.opened = this.opened.concat(this.#search.placed);
    return this.#search.route();
  }

  /** Each cell's largest cluster, up to `maxLevel`, that holds neither end. */
  #coverBelow(maxLevel: number, from: Point, to: Point): Cover {
    const [fromX, fromY, toX, toY] = [...from, ...to];
    return (x, y) => {
      const nearness = Math.min((x ^ fromX) | (y ^ fromY), (x ^ toX) | (y ^ toY));
      for (let level = maxLevel; level >= CHUNK_LEVEL; level--) {
        const bits = bitsAt(level);
        if (nearness >> bits !== 0 && this.#hierarchy.clusterAt(level, x >> bits, y >> bits)) return level;
      }
      return PAGE_LEVEL;
    };
  }

  /** Open ground has nothing in it to find a way round, so a closer look would only cost time. */
  #isOpen({ placed: { level, left, top } }: Visit): boolean {
    return level !== PAGE_LEVEL && this.#hierarchy.tree.field.soleGrade(left, top, 1 << bitsAt(level), 1) !== MIXED;
  }

  /** Limits a cover to the squares of one level that a route visits. Large open ones stay as they are. */
  #within(visits: readonly Visit[], level: number, cover: Cover): Cover {
    const { topLevel } = this.#hierarchy.tree;
    const bits = bitsAt(level);
    const [whole, opened] = [new PairIndex(), new PairIndex()];
    for (const visit of visits) {
      const { placed } = visit;
      if (placed.level > CHUNK_LEVEL && this.#isOpen(visit))
        whole.add(levelAndColumn(placed.level, placed.column), placed.row);
      else opened.add(placed.left >> bits, placed.top >> bits);
    }
    return (x, y) => {
      for (let large = CHUNK_LEVEL + 1; large < topLevel; large++) {
        if (whole.find(levelAndColumn(large, x >> bitsAt(large)), y >> bitsAt(large)) !== ABSENT) return large;
      }
      return opened.find(x >> bits, y >> bits) === ABSENT ? OUT_OF_BOUNDS : cover(x, y);
    };
  }

  /** Chunks deep in open ground stay whole too. */
  #unpackChunks(visits: readonly Visit[], watch: SearchWatch): Visit[] {
    const isOpen = visits.map((visit) => this.#isOpen(visit));
    return visits.flatMap((visit, i) =>
      visit.placed.level !== CHUNK_LEVEL || (isOpen[i - 1] && isOpen[i] && isOpen[i + 1])
        ? visit
        : this.#unpack(visit, watch),
    );
  }

  /** A chunk's costs are those of routes through its pages, so a small search finds the pages again. */
  #unpack({ placed: chunk, entry, exit }: Visit, watch: SearchWatch): Visit[] {
    const search = this.#search;
    const { cluster, left, top } = chunk;
    const goal = entranceCell(chunk, exit);
    this.#estimate.aim(goal, goal);
    search.begin(coverOf(chunk, PAGE_LEVEL), this.#direct);
    const [start, end] = [entry, exit].map((n) =>
      search.placeEntrance(left + cluster.x(n), top + cluster.y(n), cluster.dx(n), cluster.dy(n)),
    );
    const { floats, costsStart, count } = end.placed.cluster;
    search.aim(end.placed, floats.subarray(costsStart + end.entrance * count));
    search.startAt(start.placed, start.entrance);
    const visits = this.#finish(watch);
    return visits.with(-1, { ...visits.at(-1)!, exit: end.entrance });
  }

  readonly #direct: Estimator = ({ cluster, left, top, firstNode }, estimates) => {
    for (let n = 0; n < cluster.count; n++)
      estimates[firstNode + n] = this.#estimate.from(left + cluster.x(n), top + cluster.y(n));
  };

  #estimatorFor(
    from: Point,
    to: Point,
    goalCosts: Float32Array,
    landmarks: EntranceLandmarks | undefined,
    watch: SearchWatch,
  ): Estimator {
    this.#estimate.aim(from, to);
    const raise = landmarks?.towards(
      squareAt(CHUNK_LEVEL, to[0], to[1]),
      leaveChunk(this.#hierarchy, this.#search, to, goalCosts, watch),
    );
    if (!raise) return this.#direct;
    return (placed, estimates) => {
      this.#direct(placed, estimates);
      raise(placed, estimates);
    };
  }
}

export function entranceCell({ cluster, left, top }: Placed, entrance: number): Point {
  return [left + cluster.x(entrance), top + cluster.y(entrance)];
}
