import type { Point } from '../map/geometry.ts';
import { TOLERANCE, type CostField } from '../rules/cost-field.ts';
import { extendLine } from '../rules/line-cost.ts';
import { BucketQueue } from './bucket-queue.ts';
import { Estimate } from './estimate.ts';
import * as layout from './layout.ts';
import type { Leg, Path } from './leg.ts';
import type { SearchSpace } from './search-space.ts';
import type { SearchWatch } from './watch.ts';

const { CLOSED, EMPTY, IMPROVEMENT, OFF_LIMITS, PAGE_BITS, PAGE_SIZE, SLICE, STRIDE } = layout;

/** A way to the end of a leg that arrives with one heading. */
export interface Arrival extends Path {
  /** Its cost counts from the start of the first leg. */
  readonly cost: number;
  readonly heading: number;
  /** The arrival at this leg's start that it goes on from. */
  readonly previous: Arrival | undefined;
}

/** What one search looks for, and how. */
interface Quest {
  readonly goal: number;
  readonly maxCost: number;
  /** Every heading within this of the goal's least cost is wanted. */
  readonly margin: number;
  /** States whose estimate passes this many times that cost are dropped. */
  readonly slack: number;
  readonly weight: number;
  /** How far a straight run is followed without the queue. */
  readonly maxRun: number;
}

const BUCKET = 1;
const MAX_RUN = 8;
const LAYER_BITS = 6;

/**
 * A* over (cell, heading), for rules with a turn cost. A state with a heading can only go straight on, or pay for a
 * turn to reach the cell's one *free* state, from which every move is open. That is 2n edges a cell rather than n².
 */
export class HeadingSearch {
  readonly #space: SearchSpace;
  readonly #field: CostField;
  readonly #queue = new BucketQueue();
  readonly #estimate: Estimate;
  /** The layer of free states; those below it are headings. */
  readonly #free: number;

  constructor(field: CostField, space: SearchSpace) {
    this.#space = space;
    this.#field = field;
    this.#estimate = new Estimate(field);
    this.#free = field.moves.length;
  }

  /**
   * Goes on from the previous leg's arrivals, if any. Returns the cheapest arrival first; unless this leg is the last,
   * also those that are dearer by less than a turn, since the next leg may leave their way.
   */
  find(leg: Leg, previous: readonly Arrival[], isLast: boolean): Arrival[] {
    const { from, to, weight = 1, landmarks, corridor } = leg;
    const space = this.#space;
    const { turnCost } = this.#field.rules;
    const layers = this.#free + 1;
    this.#estimate.aim(from, to, weight, landmarks);
    const start = this.#begin(from, previous.length > 0 ? previous[0].cost + turnCost : 0, weight, corridor);
    const goal = space.nodeAt(to[0], to[1]);
    for (const { heading, cost } of previous) this.#open(start, heading, cost, 0);

    const margin = isLast ? 0 : turnCost;
    const slack = leg.random ? 1 + TOLERANCE : 1 - TOLERANCE;
    const quest = { goal, maxCost: Infinity, margin, slack, weight, maxRun: leg.runsAhead ? MAX_RUN : 1 };
    while (this.#advance(quest, leg.watch));
    const best = this.costOf(goal);
    const headings = [...this.#field.moves.keys()]
      .map((heading) => ({ heading, cost: space.costs[goal * layers + heading], luck: leg.random?.() ?? 0 }))
      .filter(({ cost }) => cost < Infinity && cost <= (best + margin) * IMPROVEMENT)
      .toSorted((a, b) => (isLast ? a.luck - b.luck : a.cost - b.cost));
    return headings.slice(0, isLast ? 1 : undefined).map(({ heading, cost }) => {
      const { points, leaving } = this.#walkBack(goal, heading, start, leg.random);
      const straightOn = previous.find(
        (arrival) => arrival.heading === leaving && arrival.cost <= previous[0].cost + turnCost,
      );
      return { points, cost, heading, previous: straightOn ?? previous[0] };
    });
  }

  /** These three work as those of `CellSearch` do. */
  beginFlood(from: Point): void {
    this.#estimate.aim(from, from, 0);
    this.#begin(from, 0, 0, undefined);
  }

  spread(watch: SearchWatch, maxCost: number = Infinity, until?: Point): void {
    const goal = until ? this.#space.nodeAt(until[0], until[1]) : OFF_LIMITS;
    const quest = { goal, maxCost, margin: 0, slack: Infinity, weight: 0, maxRun: MAX_RUN };
    while (this.#advance(quest, watch));
  }

  costOf(node: number): number {
    let least = Infinity;
    for (let layer = 0; layer <= this.#free && node !== OFF_LIMITS; layer++) {
      least = Math.min(least, this.#space.costs[node * (this.#free + 1) + layer]);
    }
    return least;
  }

  #begin(from: Point, cost: number, weight: number, corridor: Leg['corridor']): number {
    this.#space.begin(this.#free + 1, corridor);
    this.#queue.reset(weight > 1 ? 0 : BUCKET * this.#field.cheapest, weight === 0 ? 'oldest' : 'newest');
    const start = this.#space.nodeAt(from[0], from[1]);
    this.#open(start, this.#free, cost, 0);
    return start;
  }

  #open(node: number, layer: number, cost: number, key: number): void {
    const state = node * (this.#free + 1) + layer;
    this.#space.costs[state] = cost;
    this.#space.marks[state] = 0;
    this.#queue.push((node << LAYER_BITS) | layer, key);
  }

  /** Expands a few states, and says whether to go on. */
  #advance({ goal, maxCost, margin, slack, weight, maxRun }: Quest, watch: SearchWatch): boolean {
    const space = this.#space;
    const { costs, marks, terrain } = space;
    const { moves, rules } = this.#field;
    const { turnCost } = rules;
    const queue = this.#queue;
    const estimate = this.#estimate;
    const free = this.#free;
    const layers = free + 1;
    const turnAhead = weight > 0 ? turnCost : 0;
    const reopens = weight <= 1;
    let best = this.costOf(goal);

    for (let turn = 0; turn < SLICE; turn++) {
      const item = queue.pop();
      if (item === EMPTY) return false;
      if (queue.floor > best + margin || queue.floor > maxCost) {
        queue.push(item, queue.floor);
        return false;
      }
      const node = item >> LAYER_BITS;
      const layer = item & ((1 << LAYER_BITS) - 1);
      const state = node * layers + layer;
      const cost = costs[state];
      if (marks[state] === CLOSED || cost > costs[node * layers + free]) continue;
      const x = space.xOf(node);
      const y = space.yOf(node);
      if (best < Infinity && slack < Infinity && cost + estimate.from(x, y) >= (best + margin) * slack) continue;
      marks[state] = CLOSED;
      watch.expand(x, y);

      const spot = space.spotOf(node);
      const lastMove = layer === free ? free - 1 : layer;
      for (let move = layer === free ? 0 : layer; move <= lastMove; move++) {
        const dx = moves[move].dx;
        const dy = moves[move].dy;
        let next = node;
        let nextX = x;
        let nextY = y;
        let nextSpot = spot;
        let nextCost = cost;
        for (let run = 1; (nextCost += terrain.moveCost(nextSpot, move)) < Infinity; run++) {
          const staysInPage = (((nextX + dx) ^ nextX) | ((nextY + dy) ^ nextY)) >> PAGE_BITS === 0;
          next = staysInPage ? next + dy * PAGE_SIZE + dx : space.step(next, dx, dy);
          if (next === OFF_LIMITS) break;
          nextX += dx;
          nextY += dy;
          const first = next * layers;
          const freeCost = costs[first + free];
          if (nextCost > freeCost || nextCost * IMPROVEMENT >= costs[first + move]) break;
          // Weighted A* keeps its bound without expanding a state twice.
          if (!reopens && costs[first + move] < Infinity && marks[first + move] === CLOSED) break;
          if (next === goal && nextCost < best) best = nextCost;
          let mayTurn = (nextCost + turnCost) * IMPROVEMENT < freeCost;
          if (mayTurn && freeCost < Infinity && marks[first + free] === CLOSED) {
            queue.noteReopening();
            mayTurn = reopens;
          }
          const key = weight > 0 && (mayTurn || run >= maxRun) ? nextCost + estimate.from(nextX, nextY) : nextCost;
          if (mayTurn) this.#open(next, free, nextCost + turnCost, key + turnCost);
          if (run >= maxRun) {
            const across = estimate.goalX - x;
            const down = estimate.goalY - y;
            const facesGoal = across * dy === down * dx && across * dx + down * dy > 0;
            this.#open(next, move, nextCost, facesGoal ? key : key + turnAhead);
            break;
          }
          costs[first + move] = nextCost;
          marks[first + move] = CLOSED;
          nextSpot = staysInPage ? nextSpot + dy * STRIDE + dx : space.spotOf(next);
        }
      }
    }
    return true;
  }

  #cheapestHeadings(node: number, limit: number): number[] {
    const costs = this.#space.costs.subarray(node * (this.#free + 1), node * (this.#free + 1) + this.#free);
    const least = Math.min(...costs);
    const isAsCheap = (cost: number): boolean => cost === least || (cost <= least * IMPROVEMENT && cost < limit);
    return [...costs.keys()].filter((heading) => isAsCheap(costs[heading]));
  }

  /** No parents are stored: a state's parent is whichever of its possible ones is cheapest. */
  #walkBack(goal: number, arrival: number, start: number, random: Leg['random']): { points: Point[]; leaving: number } {
    const space = this.#space;
    const { moves } = this.#field;
    const free = this.#free;
    const points = [space.pointOf(goal)];
    for (let node = goal, heading = arrival; ;) {
      // Rounding may make a dearer state look as good, but the way back has to end.
      const limit = space.costs[node * (free + 1) + heading];
      node = space.step(node, -moves[heading].dx, -moves[heading].dy);
      extendLine(points, space.pointOf(node));
      if (node === start) return { points: points.toReversed(), leaving: heading };
      const costs = space.costs.subarray(node * (free + 1), (node + 1) * (free + 1));
      const turning = costs[free] * IMPROVEMENT;
      if (
        costs[heading] <= turning &&
        costs[heading] < limit &&
        !(random && costs[heading] >= costs[free] && random() < 0.5)
      )
        continue;
      const headings = this.#cheapestHeadings(node, limit);
      heading = headings[Math.floor((random?.() ?? 0) * headings.length)];
    }
  }
}
