import type { Point } from '../map/geometry.ts';
import { MIXED } from '../rules/cost-field.ts';
import { Estimate } from '../search/estimate.ts';
import { ABSENT, PairIndex } from '../search/pair-index.ts';
import type { Watch } from '../search/watch.ts';
import {
  coverOf,
  OUT_OF_BOUNDS,
  type AbstractSearch,
  type Cover,
  type Placed,
  type Target,
  type Visit,
} from './abstract-search.ts';
import { ENTRANCE_LANDMARKS, type EntranceLandmarks } from './entrance-landmarks.ts';
import type { Hierarchy } from './hierarchy.ts';
import { bitsAt, CHUNK_LEVEL, PAGE_LEVEL, squareAt } from './levels.ts';
import { costsToChunkEntrances, costsToPageEntrances } from './page-ends.ts';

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
  route(from: Point, to: Point, landmarks: EntranceLandmarks | undefined, watch: Watch): Visit[] {
    const hierarchy = this.#hierarchy;
    const search = this.#search;
    this.opened = [];
    const goalCosts = costsToPageEntrances(hierarchy, to);
    const estimate = this.#estimateTo(from, to, landmarks, watch);
    const startCosts = costsToPageEntrances(hierarchy, from);
    const withinPage = hierarchy.sweep.costTo(to);

    let cover = this.#coverBelow(searchLevelOf(hierarchy), from, to);
    for (;;) {
      search.begin(cover);
      search.aim({ estimate, placed: search.place(to[0], to[1])!, costs: goalCosts }, withinPage);
      search.startAmid(search.place(from[0], from[1])!, startCosts);
      const visits = this.#finish(watch);
      const level = visits.reduce(
        (highest, visit) => (this.#isOpen(visit) ? highest : Math.max(highest, visit.placed.level)),
        PAGE_LEVEL,
      );
      if (level <= CHUNK_LEVEL) return this.#unpackChunks(visits, watch);
      cover = this.#within(visits, level, this.#coverBelow(level - 1, from, to));
    }
  }

  #finish(watch: Watch): Visit[] {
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
      if (placed.level > CHUNK_LEVEL && this.#isOpen(visit)) whole.add(8 * placed.column + placed.level, placed.row);
      else opened.add(placed.left >> bits, placed.top >> bits);
    }
    return (x, y) => {
      for (let large = CHUNK_LEVEL + 1; large < topLevel; large++) {
        if (whole.find(8 * (x >> bitsAt(large)) + large, y >> bitsAt(large)) !== ABSENT) return large;
      }
      return opened.find(x >> bits, y >> bits) === ABSENT ? OUT_OF_BOUNDS : cover(x, y);
    };
  }

  /** Chunks deep in open ground stay whole too. */
  #unpackChunks(visits: readonly Visit[], watch: Watch): Visit[] {
    const isOpen = visits.map((visit) => this.#isOpen(visit));
    return visits.flatMap((visit, i) =>
      visit.placed.level !== CHUNK_LEVEL || (isOpen[i - 1] && isOpen[i] && isOpen[i + 1])
        ? visit
        : this.#unpack(visit, watch),
    );
  }

  /** A chunk's costs are those of routes through its pages, so a small search finds the pages again. */
  #unpack({ placed: chunk, entry, exit }: Visit, watch: Watch): Visit[] {
    const search = this.#search;
    const { cluster, left, top } = chunk;
    search.begin(coverOf(chunk, PAGE_LEVEL));
    const [start, end] = [entry, exit].map((n) =>
      search.placeEntrance(left + cluster.x(n), top + cluster.y(n), cluster.dx(n), cluster.dy(n)),
    );
    const { floats, costsStart, count } = end.placed.cluster;
    const goal = entranceCell(chunk, exit);
    this.#estimate.aim(goal, goal);
    search.aim({
      estimate: this.#direct,
      placed: end.placed,
      costs: floats.subarray(costsStart + end.entrance * count),
    });
    search.startAt(start.placed, start.entrance);
    const visits = this.#finish(watch);
    return visits.with(-1, { ...visits.at(-1)!, exit: end.entrance });
  }

  readonly #direct: Target['estimate'] = ({ cluster, left, top }, entrance) =>
    this.#estimate.from(left + cluster.x(entrance), top + cluster.y(entrance));

  #estimateTo(from: Point, to: Point, landmarks: EntranceLandmarks | undefined, watch: Watch): Target['estimate'] {
    this.#estimate.aim(from, to);
    const goalCosts = landmarks?.costsTo(
      squareAt(CHUNK_LEVEL, to[0], to[1]),
      costsToChunkEntrances(this.#hierarchy, this.#search, to, watch),
    );
    if (!landmarks || !goalCosts) return this.#direct;
    const { costs } = landmarks;
    return (placed, entrance) => {
      let bound = this.#direct(placed, entrance);
      const start = landmarks.startOf(placed);
      for (let landmark = 0; start >= 0 && landmark < ENTRANCE_LANDMARKS; landmark++) {
        // A landmark that reaches neither cell, or only one, gives no finite gap.
        const gap = Math.abs(costs[start + ENTRANCE_LANDMARKS * entrance + landmark] - goalCosts[landmark]);
        if (gap > bound && gap < Infinity) bound = gap;
      }
      return bound;
    };
  }
}

export function entranceCell({ cluster, left, top }: Placed, entrance: number): Point {
  return [left + cluster.x(entrance), top + cluster.y(entrance)];
}
