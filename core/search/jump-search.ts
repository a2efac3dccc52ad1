import type { LoadClock } from '../load-clock.ts';
import type { Point } from '../map/geometry.ts';
import { ROUNDING, TOLERANCE, type CostField } from '../rules/cost-field.ts';
import { grown } from './arrays.ts';
import { Estimate } from './estimate.ts';
import { Heap } from './heap.ts';
import { JumpScanner } from './jump-scanner.ts';
import { JumpTables } from './jump-tables.ts';
import type { Leg, Path } from './leg.ts';
import { PairIndex } from './pair-index.ts';
import { BudgetError } from './search-space.ts';
import { Straightener } from './straightener.ts';

const LEAD = 1 - TOLERANCE / 2;
/** More than one expansion can find, so that doubling always makes room. */
const FIRST_NODES = 4096;
const NODE_BYTES = 128;

/** Why JPS cannot serve, if it cannot. */
export function obstacleToJumping({ rules, isUniform }: CostField): string | undefined {
  if (rules.neighbours > 8) return 'needs 4 or 8 neighbours';
  if (rules.neighbours === 8 && rules.corners !== 'never') return 'needs corners "never"';
  if (rules.turnCost > 0) return 'cannot charge for turns';
  return isUniform ? undefined : 'needs every passable cell to cost the same';
}

/**
 * Jump point search (Harabor and Grastien). Only the cells where a route may have to round a corner become nodes.
 */
export class JumpSearch {
  readonly tables: JumpTables;
  readonly #field: CostField;
  readonly #estimate: Estimate;
  readonly #hasDiagonals: boolean;
  readonly #scanner: JumpScanner;
  readonly #straightener: Straightener;
  readonly #maxNodes: number;
  readonly #heap = new Heap(FIRST_NODES);
  readonly #nodes = new PairIndex(FIRST_NODES);
  /** By node. A key is set to -1 once the node is expanded. The start is its own parent. */
  #costs = new Float64Array(FIRST_NODES);
  #keys = new Float64Array(FIRST_NODES);
  #parents = new Int32Array(FIRST_NODES);

  constructor(field: CostField, budget: number, clock: LoadClock) {
    this.#field = field;
    this.#estimate = new Estimate(field);
    this.#hasDiagonals = field.moves.length > 4;
    this.#maxNodes = budget / NODE_BYTES;
    this.tables = new JumpTables(field, budget, clock);
    this.#straightener = new Straightener(this.tables, true);
    this.#scanner = new JumpScanner(this.tables, this.#hasDiagonals);
  }

  find(leg: Leg): Path | undefined {
    const hadAllRoom = this.tables.isEmpty;
    try {
      return this.#search(leg);
    } catch (error) {
      // Tables left by earlier searches must not decide whether this one fits.
      if (!(error instanceof BudgetError) || hadAllRoom) throw error;
      this.tables.clear();
      return this.find(leg);
    }
  }

  #search({ from, to, watch, landmarks }: Leg): Path | undefined {
    const heap = this.#heap;
    const nodes = this.#nodes;
    const scanner = this.#scanner;
    heap.size = 0;
    nodes.clear();
    this.#estimate.aim(from, to, 1, landmarks);
    scanner.goalX = this.#estimate.goalX;
    scanner.goalY = this.#estimate.goalY;
    const start = nodes.add(from[0], from[1]);
    const goal = nodes.add(to[0], to[1]);
    this.#costs[goal] = Infinity;
    this.#costs[start] = this.#keys[start] = 0;
    this.#parents[start] = start;
    heap.push(start, 0);
    while (heap.leastKey < this.#costs[goal] * (1 - TOLERANCE)) {
      const node = heap.pop();
      if (this.#keys[node] < 0) continue;
      this.#keys[node] = -1;
      const { xs, ys } = nodes;
      const parent = this.#parents[node];
      watch.expand(xs[node], ys[node]);
      scanner.expand(xs[node], ys[node], xs[node] - xs[parent], ys[node] - ys[parent]);
      this.#relax(node);
      if ((watch.expanded & 7) === 0) watch.task.checkpoint();
    }
    const cost = this.#costs[goal];
    return cost < Infinity ? { points: this.#pathTo(goal), cost } : undefined;
  }

  #relax(parent: number): void {
    const nodes = this.#nodes;
    const estimate = this.#estimate;
    const { found, count } = this.#scanner;
    if (nodes.size + count > this.#costs.length) this.#grow();
    const costs = this.#costs;
    const { cheapest } = this.#field;
    const diagonalSaving = this.#hasDiagonals ? 2 - Math.SQRT2 : 0;
    for (let i = 0; i < count; i++) {
      const x = found[2 * i];
      const y = found[2 * i + 1];
      const across = Math.abs(x - nodes.xs[parent]);
      const down = Math.abs(y - nodes.ys[parent]);
      const cost = costs[parent] + (across + down - diagonalSaving * Math.min(across, down)) * cheapest;
      const known = nodes.size;
      const node = nodes.add(x, y);
      if (node !== known && cost * (1 + ROUNDING) >= costs[node]) continue;
      costs[node] = cost;
      this.#parents[node] = parent;
      // Open ground is full of ties. A paused scan, or a cell in line with the goal, leads there soonest.
      const leads = across === (this.#hasDiagonals ? down : 0) || x === estimate.goalX || y === estimate.goalY;
      this.#keys[node] = (cost + estimate.from(x, y)) * (leads ? LEAD : 1);
      this.#heap.push(node, this.#keys[node]);
    }
  }

  #grow(): void {
    if (this.#costs.length > this.#maxNodes) throw new BudgetError();
    this.#costs = grown(this.#costs, 0);
    this.#keys = grown(this.#keys, 0);
    this.#parents = grown(this.#parents, 0);
  }

  #pathTo(goal: number): Point[] {
    const { xs, ys } = this.#nodes;
    const line = this.#straightener;
    line.begin();
    line.add(xs[goal], ys[goal]);
    for (let node = goal, parent = this.#parents[node]; parent !== node; node = parent, parent = this.#parents[node]) {
      const across = xs[node] - xs[parent];
      const down = ys[node] - ys[parent];
      const diagonal = this.#hasDiagonals ? Math.min(Math.abs(across), Math.abs(down)) : 0;
      const scannedDown = !this.#hasDiagonals ? down : down < 0 ? 0 - diagonal : diagonal;
      line.add(xs[parent] + (across < 0 ? 0 - diagonal : diagonal), ys[parent] + scannedDown);
      line.add(xs[parent], ys[parent]);
    }
    return line.finish();
  }
}
