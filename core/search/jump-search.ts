import type { LoadClock } from '../load-clock.ts';
import type { Point } from '../map/geometry.ts';
import { ROUNDING, TOLERANCE, type CostField } from '../rules/cost-field.ts';
import { extendLine } from '../rules/line-cost.ts';
import { grown } from './arrays.ts';
import { Estimate } from './estimate.ts';
import { Heap } from './heap.ts';
import * as sweeps from './jump-sweeps.ts';
import { JumpTables } from './jump-tables.ts';
import * as layout from './layout.ts';
import type { Leg, Path } from './leg.ts';
import { PairIndex } from './pair-index.ts';
import { BudgetError } from './search-space.ts';

const { EAST, NORTH, SOUTH, WEST } = layout;
const { FAR_WALL, FURTHER } = sweeps;

/** A scan pauses after this many steps, so that one that leads away from the goal is not finished. */
const MAX_SCAN = 192;
/** A straight jump pauses after so many table entries, about 2,000 cells, for the same reason. */
const MAX_FOLLOWED = 16;
const LEAD = 1 - TOLERANCE / 2;
const NODE_BYTES = 128;
const NONE = -1;

/** Why JPS cannot serve, if it cannot. */
export function obstacleToJumping({ rules, isUniform }: CostField): string | undefined {
  if (rules.neighbours > 8) return 'needs 4 or 8 neighbours';
  if (rules.neighbours === 8 && rules.corners !== 'never') return 'needs corners "never"';
  if (rules.turnCost > 0) return 'cannot charge for turns';
  return isUniform ? undefined : 'needs every passable cell to cost the same';
}

/**
 * Jump point search (Harabor and Grastien). Only the cells where a route may have to round a corner become nodes;
 * the way to each from its parent is diagonal first, then straight. With four neighbours it is down or up first, then
 * along the row.
 */
export class JumpSearch {
  readonly tables: JumpTables;
  readonly #field: CostField;
  readonly #estimate: Estimate;
  readonly #hasDiagonals: boolean;
  readonly #maxNodes: number;
  readonly #heap = new Heap();
  readonly #nodes = new PairIndex();
  /** By node. A key is set to -1 once the node is expanded. */
  #costs = new Float64Array(256);
  #keys = new Float64Array(256);
  #parents = new Int32Array(256);
  #goalCost = Infinity;

  constructor(field: CostField, budget: number, clock: LoadClock) {
    this.#field = field;
    this.#estimate = new Estimate(field);
    this.#hasDiagonals = field.moves.length > 4;
    this.#maxNodes = budget / NODE_BYTES;
    this.tables = new JumpTables(field, budget, clock);
  }

  /** `finish` gets the route while the tables that found it are still there. */
  find(leg: Leg, finish: (points: Point[], tables: JumpTables) => Point[]): Path | undefined {
    const hadAllRoom = this.tables.isEmpty;
    try {
      const path = this.#search(leg);
      return path && { points: finish(path.points, this.tables), cost: path.cost };
    } catch (error) {
      // Tables left by earlier searches must not decide whether this one fits.
      if (!(error instanceof BudgetError) || hadAllRoom) throw error;
      this.tables.clear();
      return this.find(leg, finish);
    }
  }

  #search({ from, to, watch, landmarks }: Leg): Path | undefined {
    const heap = this.#heap;
    const nodes = this.#nodes;
    heap.size = 0;
    nodes.clear();
    this.#goalCost = Infinity;
    this.#estimate.aim(from, to, 1, landmarks);
    this.#reach(from[0], from[1], 0, NONE);
    while (heap.leastKey < this.#goalCost * (1 - TOLERANCE)) {
      const node = heap.pop();
      if (this.#keys[node] < 0) continue;
      this.#keys[node] = -1;
      watch.expand(nodes.xs[node], nodes.ys[node]);
      if (this.#hasDiagonals) this.#expand(node, nodes.xs[node], nodes.ys[node]);
      else this.#expandSquarely(node, nodes.xs[node], nodes.ys[node]);
      if ((watch.expanded & 7) === 0) watch.task.checkpoint();
    }
    return this.#goalCost < Infinity
      ? { points: this.#pathTo(nodes.find(to[0], to[1])), cost: this.#goalCost }
      : undefined;
  }

  #expand(node: number, x: number, y: number): void {
    const { tables } = this;
    const cell = tables.locate(x, y);
    const cost = this.#costs[node];
    const parent = this.#parents[node];
    if (parent === NONE) {
      for (let direction = EAST; direction <= NORTH; direction++) {
        this.#jump(node, cell, x, y, cost, direction);
        this.#scan(node, x, y, direction & 1, SOUTH + (direction >> 1));
      }
      return;
    }
    const across = x - this.#nodes.xs[parent];
    const down = y - this.#nodes.ys[parent];
    const horizontal = across > 0 ? EAST : WEST;
    const vertical = down > 0 ? SOUTH : NORTH;
    if (Math.abs(across) === Math.abs(down)) return this.#scan(node, x, y, horizontal, vertical);

    const isLevel = Math.abs(across) > Math.abs(down);
    this.#jump(node, cell, x, y, cost, isLevel ? horizontal : vertical);
    const behind = isLevel ? tables.locate(across > 0 ? x - 1 : x + 1, y) : tables.locate(x, down > 0 ? y - 1 : y + 1);
    for (let side = isLevel ? SOUTH : EAST, last = side + 1; side <= last; side++) {
      if (!this.#isForced(behind, cell, side)) continue;
      this.#jump(node, cell, x, y, cost, side);
      this.#scan(node, x, y, isLevel ? horizontal : side, isLevel ? side : vertical);
    }
  }

  #expandSquarely(node: number, x: number, y: number): void {
    const cell = this.tables.locate(x, y);
    const parent = this.#parents[node];
    const across = parent === NONE ? 0 : x - this.#nodes.xs[parent];
    if (parent !== NONE && across === 0)
      return this.#scan(node, x, y, EAST, y > this.#nodes.ys[parent] ? SOUTH : NORTH);
    if (across >= 0) this.#jump(node, cell, x, y, this.#costs[node], EAST);
    if (across <= 0) this.#jump(node, cell, x, y, this.#costs[node], WEST);
    for (let side = SOUTH; side <= NORTH; side++) {
      if (across === 0 || this.#isForced(this.tables.locate(across > 0 ? x - 1 : x + 1, y), cell, side))
        this.#scan(node, x, y, EAST, side);
    }
  }

  /** A wall beside the cell behind ends here, so the way round it is forced through this cell. */
  #isForced(behind: number, cell: number, side: number): boolean {
    return this.tables.entry(behind, side) === 0 && this.tables.entry(cell, side) !== 0;
  }

  /** Goes along a diagonal, or a column if there are no diagonals, and jumps from the cells where that may pay. */
  #scan(node: number, x: number, y: number, horizontal: number, vertical: number): void {
    const { tables } = this;
    const dx = !this.#hasDiagonals ? 0 : horizontal === EAST ? 1 : -1;
    const dy = vertical === SOUTH ? 1 : -1;
    const diagonal = sweeps.diagonalOf(horizontal, vertical);
    const stepCost = (dx === 0 ? 1 : Math.SQRT2) * this.#field.cheapest;
    const { goalX, goalY } = this.#estimate;
    let cell = tables.locate(x, y);
    for (let taken = 0; taken < MAX_SCAN;) {
      const jump = tables.entry(cell, diagonal);
      // The table knows nothing of the goal, whose row or column may come first.
      const toGoal = dx === 0 ? Math.imul(goalY - y, dy) : Math.min(Math.imul(goalX - x, dx), Math.imul(goalY - y, dy));
      const meetsGoal = toGoal > 0 && toGoal <= jump >> 1;
      if (!meetsGoal && (jump & 1) === 0) return;
      const steps = meetsGoal ? toGoal : jump >> 1;
      x += steps * dx;
      y += steps * dy;
      taken += steps;
      const cost = this.#costs[node] + taken * stepCost;
      if (taken >= MAX_SCAN || (x === goalX && y === goalY)) {
        this.#reach(x, y, cost, node, true);
        if (x === goalX && y === goalY) return;
      }
      cell = tables.locate(x, y);
      this.#jump(node, cell, x, y, cost, horizontal);
      this.#jump(node, cell, x, y, cost, dx === 0 ? WEST : vertical);
    }
  }

  #jump(node: number, cell: number, x: number, y: number, cost: number, direction: number): void {
    let jump = this.tables.entry(cell, direction);
    const { goalX, goalY } = this.#estimate;
    const isLevel = direction < SOUTH;
    const isDull = jump < FURTHER ? (jump & 1) === 0 : jump === FAR_WALL;
    if (isDull && (isLevel ? y !== goalY : x !== goalX)) return;
    if (jump >= FURTHER) jump = this.tables.follow(x, y, direction, MAX_FOLLOWED);
    const sign = direction & 1 ? -1 : 1;
    let steps = jump >> 1;
    const toGoal = isLevel
      ? y === goalY
        ? Math.imul(goalX - x, sign)
        : 0
      : x === goalX
        ? Math.imul(goalY - y, sign)
        : 0;
    if (toGoal > 0 && toGoal <= steps) steps = toGoal;
    else if ((jump & 1) === 0) return;
    this.#reach(
      isLevel ? x + sign * steps : x,
      isLevel ? y : y + sign * steps,
      cost + steps * this.#field.cheapest,
      node,
    );
  }

  #reach(x: number, y: number, cost: number, parent: number, isPause: boolean = false): void {
    const known = this.#nodes.size;
    const node = this.#nodes.add(x, y);
    if (node === this.#costs.length) this.#grow();
    if (node !== known && cost * (1 + ROUNDING) >= this.#costs[node]) return;
    const estimate = this.#estimate;
    if (x === estimate.goalX && y === estimate.goalY) this.#goalCost = cost;
    this.#costs[node] = cost;
    this.#parents[node] = parent;
    // Open ground is full of ties. A paused scan, or a cell in line with the goal, leads there soonest.
    const leads = isPause || x === estimate.goalX || y === estimate.goalY;
    this.#keys[node] = (cost + estimate.from(x, y)) * (leads ? LEAD : 1);
    this.#heap.push(node, this.#keys[node]);
  }

  #grow(): void {
    if (this.#costs.length > this.#maxNodes) throw new BudgetError();
    this.#costs = grown(this.#costs, 0);
    this.#keys = grown(this.#keys, 0);
    this.#parents = grown(this.#parents, 0);
  }

  #pathTo(goal: number): Point[] {
    const { xs, ys } = this.#nodes;
    const points: Point[] = [[xs[goal], ys[goal]]];
    for (let node = goal, parent = this.#parents[node]; parent !== NONE; node = parent, parent = this.#parents[node]) {
      const across = xs[node] - xs[parent];
      const down = ys[node] - ys[parent];
      const diagonal = this.#hasDiagonals ? Math.min(Math.abs(across), Math.abs(down)) : 0;
      const scannedDown = this.#hasDiagonals ? Math.sign(down) * diagonal : down;
      extendLine(points, [(xs[parent] + Math.sign(across) * diagonal) | 0, (ys[parent] + scannedDown) | 0]);
      extendLine(points, [xs[parent], ys[parent]]);
    }
    return points.toReversed();
  }
}
