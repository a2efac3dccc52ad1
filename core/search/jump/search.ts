import type { LoadClock } from '../../load-clock.ts';
import type { Point, Rect } from '../../map/geometry.ts';
import { TOLERANCE, type CostField } from '../../rules/cost-field.ts';
import { grown } from '../arrays.ts';
import { Estimate } from '../estimate.ts';
import { Heap } from '../heap.ts';
import { FIRST_NODES, JumpGraph } from './graph.ts';
import { JumpScanner } from './scanner.ts';
import { JumpTables } from './tables.ts';
import * as layout from '../layout.ts';
import type { Leg, Path } from '../leg.ts';
import { BudgetError } from '../budget.ts';
import { Straightener } from '../straightener.ts';

const { IMPROVEMENT } = layout;

const LEAD = 1 - TOLERANCE / 2;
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
  readonly #graph: JumpGraph;
  readonly #straightener: Straightener;
  readonly #maxNodes: number;
  readonly #heap = new Heap(4096);
  /** By node: twice the number of the last search that reached it, plus one once that has expanded it. */
  #marks = new Int32Array(FIRST_NODES);
  #reached = 0;
  /** The start is its own parent. */
  #parents = new Int32Array(FIRST_NODES);
  #costs = new Float64Array(FIRST_NODES);

  constructor(field: CostField, budget: number, clock: LoadClock) {
    this.#field = field;
    this.#estimate = new Estimate(field);
    this.#hasDiagonals = field.moves.length > 4;
    this.#maxNodes = budget / NODE_BYTES;
    this.tables = new JumpTables(field, budget, clock);
    this.#straightener = new Straightener(this.tables, true);
    this.#scanner = new JumpScanner(this.tables, this.#hasDiagonals);
    this.#graph = new JumpGraph(this.#scanner);
  }

  forget(areas: readonly Rect[]): void {
    this.tables.forget(areas);
    this.#graph.clear();
  }

  find(leg: Leg): Path | undefined {
    const hadAllRoom = this.tables.isEmpty && this.#graph.nodes.size === 0;
    try {
      return this.#search(leg);
    } catch (error) {
      // What earlier searches left must not decide whether this one fits.
      if (!(error instanceof BudgetError) || hadAllRoom) throw error;
      this.tables.clear();
      this.#graph.clear();
      return this.find(leg);
    }
  }

  #search({ from, to, watch, landmarks }: Leg): Path | undefined {
    const heap = this.#heap;
    const graph = this.#graph;
    heap.size = 0;
    this.#estimate.aim(from, to, 1, landmarks);
    this.#scanner.goalX = this.#estimate.goalX;
    this.#scanner.goalY = this.#estimate.goalY;
    const start = graph.nodes.add(from[0], from[1]);
    const goal = graph.nodes.add(to[0], to[1]);
    this.#makeRoom();
    const reached = (this.#reached = (this.#reached + 2) | 0);
    this.#marks[goal] = this.#marks[start] = reached;
    this.#costs[goal] = Infinity;
    this.#costs[start] = 0;
    this.#parents[start] = start;
    heap.push(start, 0);
    while (heap.leastKey < this.#costs[goal] * (1 - TOLERANCE)) {
      const node = heap.pop();
      if (this.#marks[node] !== reached) continue;
      this.#marks[node] = reached + 1;
      watch.expand(graph.nodes.xs[node], graph.nodes.ys[node]);
      graph.expand(node, this.#parents[node]);
      this.#makeRoom();
      this.#relax(node);
      if ((watch.expanded & 7) === 0) watch.task.checkpoint();
    }
    const cost = this.#costs[goal];
    return cost < Infinity ? { points: this.#pathTo(goal), cost } : undefined;
  }

  #relax(parent: number): void {
    const { lists, first, end } = this.#graph;
    const { xs, ys } = this.#graph.nodes;
    const estimate = this.#estimate;
    const costs = this.#costs;
    const { cheapest } = this.#field;
    const diagonalSaving = this.#hasDiagonals ? 2 - Math.SQRT2 : 0;
    for (let i = first; i < end; i++) {
      const node = lists[i];
      const x = xs[node];
      const y = ys[node];
      const across = Math.abs(x - xs[parent]);
      const down = Math.abs(y - ys[parent]);
      const cost = costs[parent] + (across + down - diagonalSaving * Math.min(across, down)) * cheapest;
      if ((this.#marks[node] & ~1) === this.#reached && cost * IMPROVEMENT >= costs[node]) continue;
      this.#marks[node] = this.#reached;
      costs[node] = cost;
      this.#parents[node] = parent;
      // Open ground is full of ties. A paused scan, or a cell in line with the goal, leads there soonest.
      const leads = across === (this.#hasDiagonals ? down : 0) || x === estimate.goalX || y === estimate.goalY;
      this.#heap.push(node, (cost + estimate.from(x, y)) * (leads ? LEAD : 1));
    }
  }

  #makeRoom(): void {
    const { size } = this.#graph.nodes;
    if (size <= this.#costs.length) return;
    if (this.#costs.length > this.#maxNodes) throw new BudgetError();
    this.#costs = grown(this.#costs, size);
    this.#marks = grown(this.#marks, size);
    this.#parents = grown(this.#parents, size);
  }

  #pathTo(goal: number): Point[] {
    const { xs, ys } = this.#graph.nodes;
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
