import { grown } from '../search/arrays.ts';
import { Heap } from '../search/heap.ts';
import { PairIndex } from '../search/pair-index.ts';
import type { Watch } from '../search/watch.ts';
import { NO_ENTRANCE, type Cluster } from './cluster.ts';
import { bitsAt, type Square } from './levels.ts';

export const OUT_OF_BOUNDS = -1;
export const NO_NODE = -1;

/** The level of the cluster that stands for a cell in one search, or `OUT_OF_BOUNDS`. */
export type Cover = (x: number, y: number) => number;

/** A cluster at its place in one search. Its entrances are the nodes from `firstNode` on. */
export interface Placed extends Square {
  readonly cluster: Cluster;
  readonly left: number;
  readonly top: number;
  readonly firstNode: number;
}

export interface Target {
  /** A lower bound on the cost from an entrance to the target. */
  estimate(placed: Placed, entrance: number): number;
  /** The cost from each entrance of the target's cluster to the target. */
  readonly placed: Placed;
  readonly costs: ArrayLike<number>;
}

/** One cluster on an abstract route, with the entrances by which the route comes and goes. */
export interface Visit {
  readonly placed: Placed;
  readonly entry: number;
  readonly exit: number;
}

/**
 * A* over entrances, through clusters of mixed levels. A cluster's costs are already the cheapest, so a route never
 * takes two of them in a row: each step goes across a cluster and out of it, to the twin of the entrance it left by.
 */
export class AbstractSearch {
  readonly placed: Placed[] = [];
  readonly #clusterAt: (level: number, column: number, row: number) => Cluster;
  readonly #places = new PairIndex();
  readonly #heap = new Heap();
  #cover: Cover = () => OUT_OF_BOUNDS;
  #target: Target | undefined;
  #nodes = 0;
  /** By node: the least cost of leaving by that entrance; -1 or its estimate; its place; where the route came in. */
  #costs = new Float64Array(1024);
  #estimates = new Float64Array(1024);
  #owners = new Int32Array(1024);
  #entries = new Int32Array(1024);
  /** By node: the node that the route left the cluster before by, and the least cost of coming in by this entrance. */
  #parents = new Int32Array(1024);
  #entryCosts = new Float64Array(1024);
  #best = { cost: Infinity, entry: NO_ENTRANCE, parent: NO_NODE };

  constructor(clusterAt: (level: number, column: number, row: number) => Cluster) {
    this.#clusterAt = clusterAt;
  }

  begin(cover: Cover): void {
    this.#cover = cover;
    this.#places.clear();
    this.placed.length = this.#nodes = this.#heap.size = 0;
    this.#target = undefined;
    this.#best = { cost: Infinity, entry: NO_ENTRANCE, parent: NO_NODE };
  }

  /** Forgets costs but keeps the clusters in place, for another search over the same cover. */
  restart(): void {
    this.#costs.fill(Infinity, 0, this.#nodes);
    this.#entryCosts.fill(Infinity, 0, this.#nodes);
  }

  /** Set before any start. `bound` is the cost of a route that is known without the search. */
  aim(target: Target, bound: number = Infinity): void {
    this.#target = target;
    this.#best.cost = bound;
  }

  /** Undefined where the cover does not reach. */
  place(x: number, y: number): Placed | undefined {
    const level = this.#cover(x, y);
    if (level === OUT_OF_BOUNDS) return undefined;
    const bits = bitsAt(level);
    const column = x >> bits;
    const row = y >> bits;
    const number = this.#places.add(8 * column + level, row);
    if (number < this.placed.length) return this.placed[number];
    const cluster = this.#clusterAt(level, column, row);
    const firstNode = this.#nodes;
    if ((this.#nodes += cluster.count) > this.#costs.length) this.#grow();
    for (let node = firstNode; node < this.#nodes; node++) {
      this.#costs[node] = this.#entryCosts[node] = Infinity;
      this.#estimates[node] = -1;
      this.#owners[node] = number;
    }
    return (this.placed[number] = { level, column, row, cluster, left: column << bits, top: row << bits, firstNode });
  }

  /** The entrance at a cell that the cover reaches. */
  placeEntrance(x: number, y: number, dx: number, dy: number): { placed: Placed; entrance: number } {
    const placed = this.place(x, y)!;
    return { placed, entrance: placed.cluster.find(x - placed.left, y - placed.top, dx, dy) };
  }

  /** Starts from a cell of the cluster, given its cost to each entrance. */
  startAmid(placed: Placed, costs: ArrayLike<number>): void {
    for (let exit = 0; exit < placed.cluster.count; exit++) {
      if (costs[exit] < Infinity) this.#open(placed, exit, costs[exit], NO_ENTRANCE, NO_NODE);
    }
  }

  startAt(placed: Placed, entrance: number): void {
    this.#enter(placed, entrance, 0, NO_NODE);
  }

  /** Searches until the target's cost is final, and returns it. With no target it searches all that it can reach. */
  run(watch: Watch): number {
    const heap = this.#heap;
    while (heap.leastKey < this.#best.cost) {
      const key = heap.leastKey;
      const node = heap.pop();
      if (key > this.#costs[node] + this.#estimates[node]) continue;
      const { cluster, left, top, firstNode } = this.placed[this.#owners[node]];
      const exit = node - firstNode;
      const dx = cluster.dx(exit);
      const dy = cluster.dy(exit);
      const x = left + cluster.x(exit) + dx;
      const y = top + cluster.y(exit) + dy;
      const next = this.place(x, y);
      if (!next) continue;
      watch.expand(x - dx, y - dy);
      const twin = next.cluster.find(x - next.left, y - next.top, -dx, -dy);
      if (twin !== NO_ENTRANCE) this.#enter(next, twin, this.#costs[node] + cluster.crossingCost(exit), node);
    }
    return this.#best.cost;
  }

  /** From the start to an entrance's cell. */
  costAt({ firstNode }: Placed, entrance: number): number {
    return Math.min(this.#costs[firstNode + entrance], this.#entryCosts[firstNode + entrance]);
  }

  /** The clusters on the way to the target. The last has no exit, nor the first an entry after `startAmid`. */
  route(): Visit[] {
    const visits: Visit[] = [{ placed: this.#target!.placed, entry: this.#best.entry, exit: NO_ENTRANCE }];
    for (let node = this.#best.parent; node !== NO_NODE; node = this.#parents[node]) {
      const placed = this.placed[this.#owners[node]];
      visits.push({ placed, entry: this.#entries[node], exit: node - placed.firstNode });
    }
    return visits.toReversed();
  }

  #enter(placed: Placed, entry: number, cost: number, parent: number): void {
    const { firstNode, cluster } = placed;
    // The entrance was reached more cheaply from inside, so every other one was too.
    if (cost >= this.#costs[firstNode + entry]) return;
    this.#entryCosts[firstNode + entry] = cost;
    const target = this.#target;
    if (placed === target?.placed && cost + target.costs[entry] < this.#best.cost) {
      this.#best = { cost: cost + target.costs[entry], entry, parent };
    }
    const { count, floats } = cluster;
    const costs = this.#costs;
    const row = cluster.costsStart + entry * count;
    for (let exit = 0; exit < count; exit++) {
      const nextCost = cost + floats[row + exit];
      if (nextCost < costs[firstNode + exit] && (exit !== entry || parent === NO_NODE))
        this.#open(placed, exit, nextCost, entry, parent);
    }
  }

  #open(placed: Placed, exit: number, cost: number, entry: number, parent: number): void {
    const node = placed.firstNode + exit;
    if (cost >= this.#entryCosts[node] && parent !== NO_NODE) return;
    if (this.#estimates[node] < 0) this.#estimates[node] = this.#target?.estimate(placed, exit) ?? 0;
    this.#costs[node] = cost;
    this.#entries[node] = entry;
    this.#parents[node] = parent;
    this.#heap.push(node, cost + this.#estimates[node]);
  }

  #grow(): void {
    this.#costs = grown(this.#costs, this.#nodes);
    this.#estimates = grown(this.#estimates, this.#nodes);
    this.#owners = grown(this.#owners, this.#nodes);
    this.#entries = grown(this.#entries, this.#nodes);
    this.#parents = grown(this.#parents, this.#nodes);
    this.#entryCosts = grown(this.#entryCosts, this.#nodes);
  }
}

/** The cover of one square by the clusters of a lower level. */
export function coverOf(square: Square, level: number): Cover {
  const bits = bitsAt(square.level);
  return (x, y) => (x >> bits === square.column && y >> bits === square.row ? level : OUT_OF_BOUNDS);
}
