import { grown } from '../search/arrays.ts';
import { Heap } from '../search/heap.ts';
import { PairIndex } from '../search/pair-index.ts';
import type { SearchWatch } from '../search/watch.ts';
import { NO_ENTRANCE, type Cluster } from './cluster.ts';
import { bitsAt, levelAndColumn, type Square } from './levels.ts';

export const OUT_OF_BOUNDS = -1;
const NO_NODE = -1;
/** Clusters keep their costs in 32 bits. A saving within that rounding would only reopen entrances. */
const CLEAR_GAIN = 1 + 1e-6;

/** The level of the cluster that stands for a cell in one search, or `OUT_OF_BOUNDS`. */
export type Cover = (x: number, y: number) => number;

/** A cluster at its place in one search. Its entrances are the nodes from `firstNode` on. */
export interface Placed extends Square {
  readonly cluster: Cluster;
  readonly left: number;
  readonly top: number;
  readonly number: number;
  readonly firstNode: number;
}

/** Writes a lower bound on the cost from each entrance to the target, at the entrance's node. */
export type Estimator = (placed: Placed, estimates: Float64Array) => void;

/** One cluster on an abstract route, with the entrances by which the route comes and goes. */
export interface Visit {
  readonly placed: Placed;
  readonly entry: number;
  readonly exit: number;
}

/**
 * A* over entrances, through clusters of mixed levels. A cluster's costs are already the cheapest, so a route never
 * takes two of them in a row: each step goes across a cluster and out of it, to the twin of the entrance it left by.
 * One step improves dozens of entrances, so the heap holds clusters, each under the least key of its own.
 */
export class AbstractSearch {
  readonly placed: Placed[] = [];
  readonly #clusterAt: (level: number, column: number, row: number) => Cluster;
  readonly #places = new PairIndex();
  readonly #heap = new Heap();
  #cover: Cover = () => OUT_OF_BOUNDS;
  #estimator: Estimator | undefined;
  #nodes = 0;
  /** By node: the least cost of getting to it; its estimate; their sum if the route has yet to go on from it. */
  #costs = new Float64Array(1024);
  #estimates = new Float64Array(1024);
  #keys = new Float64Array(1024);
  /** By node: the entrance that the route came in by, and the node that it left the cluster before by. */
  #entries = new Int32Array(1024);
  #parents = new Int32Array(1024);
  /** By a placed cluster's number: the key that it has in the heap. */
  #leastKeys = new Float64Array(256);
  #target: Placed | undefined;
  #targetCosts: Float32Array = new Float32Array();
  #best = { cost: Infinity, entry: NO_ENTRANCE, parent: NO_NODE };

  constructor(clusterAt: (level: number, column: number, row: number) => Cluster) {
    this.#clusterAt = clusterAt;
  }

  begin(cover: Cover, estimator?: Estimator): void {
    this.#cover = cover;
    this.#estimator = estimator;
    this.#places.clear();
    this.placed.length = this.#nodes = this.#heap.size = 0;
    this.#target = undefined;
    this.#best = { cost: Infinity, entry: NO_ENTRANCE, parent: NO_NODE };
  }

  /**
   * Call before any start. `costs` lead from each entrance of `placed` to the target. `bound` is the cost of a route
   * that is known without the search.
   */
  aim(placed: Placed, costs: Float32Array, bound: number = Infinity): void {
    this.#target = placed;
    this.#targetCosts = costs;
    this.#best.cost = bound;
  }

  /** Undefined where the cover does not reach. */
  place(x: number, y: number): Placed | undefined {
    const level = this.#cover(x, y);
    if (level === OUT_OF_BOUNDS) return undefined;
    const column = x >> bitsAt(level);
    const row = y >> bitsAt(level);
    const number = this.#places.add(levelAndColumn(level, column), row);
    return number < this.placed.length ? this.placed[number] : this.#add(level, column, row);
  }

  /** The entrance at a cell that the cover reaches. */
  placeEntrance(x: number, y: number, dx: number, dy: number): { placed: Placed; entrance: number } {
    const placed = this.place(x, y)!;
    return { placed, entrance: placed.cluster.find(x - placed.left, y - placed.top, dx, dy) };
  }

  /** Starts from a cell of the cluster, given its cost to each entrance. */
  startAmid(placed: Placed, costs: Float32Array): void {
    this.#open(placed, 0, costs, 0, NO_ENTRANCE, NO_NODE);
  }

  startAt(placed: Placed, entrance: number): void {
    this.#enter(placed, entrance, 0, NO_NODE);
  }

  /** Searches until the target's cost is final, and returns it. With no target it searches all that it can reach. */
  run(watch: SearchWatch): number {
    const heap = this.#heap;
    while (heap.leastKey < this.#best.cost) {
      const key = heap.leastKey;
      const number = heap.pop();
      if (key === this.#leastKeys[number]) this.#leave(this.placed[number], watch);
    }
    return this.#best.cost;
  }

  /** From the start to an entrance's cell. */
  costAt({ firstNode }: Placed, entrance: number): number {
    return this.#costs[firstNode + entrance];
  }

  /** The clusters on the way to the target. The last has no exit, nor the first an entry after `startAmid`. */
  route(): Visit[] {
    const visits: Visit[] = [{ placed: this.#target!, entry: this.#best.entry, exit: NO_ENTRANCE }];
    for (let node = this.#best.parent; node !== NO_NODE; node = this.#parents[node]) {
      const { placed: later, entry } = visits[visits.length - 1];
      const placed = this.#across(later, entry)!;
      visits.push({ placed, entry: this.#entries[node], exit: node - placed.firstNode });
    }
    return visits.toReversed();
  }

  #across({ cluster, left, top }: Placed, entrance: number): Placed | undefined {
    return this.place(
      left + cluster.x(entrance) + cluster.dx(entrance),
      top + cluster.y(entrance) + cluster.dy(entrance),
    );
  }

  /** Goes on from the cluster's entrance with the least key. */
  #leave(placed: Placed, watch: SearchWatch): void {
    const { cluster, left, top, firstNode, number } = placed;
    const keys = this.#keys;
    const least = this.#leastKeys[number];
    let node = firstNode;
    while (keys[node] !== least) node++;
    keys[node] = Infinity;
    let nextLeast = Infinity;
    for (let other = firstNode, end = firstNode + cluster.count; other < end; other++)
      if (keys[other] < nextLeast) nextLeast = keys[other];
    this.#leastKeys[number] = nextLeast;
    if (nextLeast < this.#best.cost) this.#heap.push(number, nextLeast);

    const exit = node - firstNode;
    const next = this.#across(placed, exit);
    if (!next) return;
    const x = left + cluster.x(exit);
    const y = top + cluster.y(exit);
    const dx = cluster.dx(exit);
    const dy = cluster.dy(exit);
    watch.expand(x, y);
    const twin = next.cluster.find(x + dx - next.left, y + dy - next.top, -dx, -dy);
    if (twin !== NO_ENTRANCE) this.#enter(next, twin, this.#costs[node] + cluster.crossingCost(exit), node);
  }

  #enter(placed: Placed, entry: number, cost: number, parent: number): void {
    const { firstNode, cluster } = placed;
    // The entrance was reached more cheaply from inside, so every other one was too.
    if (cost * CLEAR_GAIN >= this.#costs[firstNode + entry]) return;
    // Nothing is gained by going back out.
    this.#costs[firstNode + entry] = cost;
    if (placed === this.#target && cost + this.#targetCosts[entry] < this.#best.cost)
      this.#best = { cost: cost + this.#targetCosts[entry], entry, parent };
    this.#open(placed, cost, cluster.floats, cluster.costsStart + entry * cluster.count, entry, parent);
  }

  /** Offers each entrance `cost` plus its step, of those from `firstStep` on. */
  #open(placed: Placed, cost: number, steps: Float32Array, firstStep: number, entry: number, parent: number): void {
    const { firstNode, number } = placed;
    const costs = this.#costs;
    let least = Infinity;
    for (let node = firstNode, end = node + placed.cluster.count, step = firstStep; node < end; node++, step++) {
      const nextCost = cost + steps[step];
      if (nextCost * CLEAR_GAIN >= costs[node]) continue;
      costs[node] = nextCost;
      this.#entries[node] = entry;
      this.#parents[node] = parent;
      const key = (this.#keys[node] = nextCost + this.#estimates[node]);
      if (key < least) least = key;
    }
    if (least < this.#leastKeys[number]) this.#heap.push(number, (this.#leastKeys[number] = least));
  }

  #add(level: number, column: number, row: number): Placed {
    const cluster = this.#clusterAt(level, column, row);
    const number = this.placed.length;
    const firstNode = this.#nodes;
    if ((this.#nodes += cluster.count) > this.#costs.length) this.#grow();
    if (number === this.#leastKeys.length) this.#leastKeys = grown(this.#leastKeys, 0);
    this.#leastKeys[number] = Infinity;
    for (let node = firstNode; node < this.#nodes; node++) {
      this.#costs[node] = this.#keys[node] = Infinity;
      this.#estimates[node] = 0;
    }
    const bits = bitsAt(level);
    const placed = { level, column, row, cluster, left: column << bits, top: row << bits, number, firstNode };
    this.placed.push(placed);
    this.#estimator?.(placed, this.#estimates);
    return placed;
  }

  #grow(): void {
    this.#costs = grown(this.#costs, this.#nodes);
    this.#estimates = grown(this.#estimates, this.#nodes);
    this.#keys = grown(this.#keys, this.#nodes);
    this.#entries = grown(this.#entries, this.#nodes);
    this.#parents = grown(this.#parents, this.#nodes);
  }
}

/** The cover of one square by the clusters of a lower level. */
export function coverOf(square: Square, level: number): Cover {
  const bits = bitsAt(square.level);
  return (x, y) => (x >> bits === square.column && y >> bits === square.row ? level : OUT_OF_BOUNDS);
}
