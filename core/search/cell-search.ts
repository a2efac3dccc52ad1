import type { Point } from '../map/geometry.ts';
import { TOLERANCE, type CostField } from '../rules/cost-field.ts';
import { BucketQueue, type Order } from './bucket-queue.ts';
import type { Corridor } from './corridor.ts';
import { Estimate } from './estimate.ts';
import * as layout from './layout.ts';
import type { Leg, Path } from './leg.ts';
import type { SearchSpace } from './search-space.ts';
import type { SearchWatch } from './watch.ts';

const {
  CLOSED,
  EMPTY,
  IMPROVEMENT,
  NO_MOVE,
  OFF_LIMITS,
  PAGE_BITS,
  PAGE_MASK,
  PAGE_SIZE,
  PLAIN,
  ROUGH,
  SLICE,
  STRIDE,
} = layout;

/** As a share of the cheapest step. Wider buckets expand more cells twice; narrower ones are mostly empty. */
const AIMED_BUCKET = 0.1;
/** With no heuristic, nothing in a bucket one step wide can improve on the rest of it. */
const FLOOD_BUCKET = 1;
/** A longer run spares the queue more, but strays further from where the search should be. */
const MAX_RUN = 8;
/** How often a shuffled route goes straight on where it could also turn. */
const STRAIGHT_ON = 0.8;

/** A* and Dijkstra's search over cells, for rules with no turn cost. */
export class CellSearch {
  readonly space: SearchSpace;
  readonly #field: CostField;
  readonly #queue = new BucketQueue();
  readonly #estimate: Estimate;
  /** By move. */
  readonly #dx: Int32Array;
  readonly #dy: Int32Array;
  readonly #lengths: Float64Array;

  constructor(field: CostField, space: SearchSpace) {
    this.space = space;
    this.#field = field;
    this.#estimate = new Estimate(field);
    this.#dx = Int32Array.from(field.moves, (move) => move.dx);
    this.#dy = Int32Array.from(field.moves, (move) => move.dy);
    this.#lengths = Float64Array.from(field.moves, (move) => move.length);
  }

  find({ from, to, watch, weight = 1, landmarks, corridor, random, runsAhead = false }: Leg): Path | undefined {
    this.#estimate.aim(from, to, weight, landmarks);
    const bucket = weight > 1 ? 0 : weight === 0 ? FLOOD_BUCKET : AIMED_BUCKET;
    this.#begin(from, bucket, landmarks ? 'oldest' : 'newest', corridor);
    const goal = this.space.nodeAt(to[0], to[1]);
    // To choose among equally cheap routes, all of them have to be searched.
    const slack = random ? 1 + TOLERANCE : 1 - TOLERANCE;
    while (this.#advance(watch, goal, Infinity, slack, weight, runsAhead));
    const cost = this.space.costs[goal];
    if (cost === Infinity) return undefined;
    if (random) this.#shuffleArrivals(goal, random);
    return { points: this.pathTo(to), cost };
  }

  /** Starts to spread from a cell in order of cost; `spread` goes on with it. */
  beginFlood(from: Point): void {
    this.#begin(from, FLOOD_BUCKET, 'oldest', undefined);
  }

  /** Goes on until costs up to `maxCost` are final, or else that of the cell `until`. */
  spread(watch: SearchWatch, maxCost: number = Infinity, until?: Point): void {
    const goal = until ? this.space.nodeAt(until[0], until[1]) : OFF_LIMITS;
    while (this.#advance(watch, goal, maxCost, Infinity, 0, true));
  }

  /** From the last search's start; Infinity where it did not come. */
  costOf(node: number): number {
    return node === OFF_LIMITS ? Infinity : this.space.costs[node];
  }

  costTo(x: number, y: number): number {
    return this.costOf(this.space.visitedNodeAt(x, y));
  }

  /** The ends and turns of the last search's way to a cell. */
  pathTo(end: Point): Point[] {
    const { space } = this;
    const points: Point[] = [];
    for (let node = space.visitedNodeAt(end[0], end[1]), heading = -1; heading !== NO_MOVE;) {
      const arrival = space.marks[node] & ~CLOSED;
      if (arrival !== heading) points.push(space.pointOf(node));
      heading = arrival;
      if (arrival !== NO_MOVE) node = space.step(node, -this.#dx[arrival], -this.#dy[arrival]);
    }
    return points.toReversed();
  }

  #begin(from: Point, bucket: number, order: Order, corridor: Corridor | undefined): void {
    this.space.begin(1, corridor);
    this.#queue.reset(bucket * this.#field.cheapest, order);
    const start = this.space.nodeAt(from[0], from[1]);
    this.space.costs[start] = 0;
    this.space.marks[start] = NO_MOVE;
    this.#queue.push(start, 0);
  }

  /** Expands a few cells, and says whether to go on. Those whose estimate passes `slack` times the goal's cost are dropped. */
  #advance(
    watch: SearchWatch,
    goal: number,
    maxCost: number,
    slack: number,
    weight: number,
    runsAhead: boolean,
  ): boolean {
    const { space } = this;
    const { costs, marks, terrain, origins } = space;
    const { grades, shapes } = terrain;
    const { gradeCosts, moves } = this.#field;
    const queue = this.#queue;
    const estimate = this.#estimate;
    const moveX = this.#dx;
    const moveY = this.#dy;
    const lengths = this.#lengths;
    const allMoves = (-1 >>> (32 - moves.length)) | 0;
    // Weighted A* keeps its bound without expanding a cell twice, but then cannot count on the cells that pruning does.
    // Nor can a search in a corridor.
    const reopens = weight <= 1;
    const prunes = reopens && moves.length <= 8 && !space.isConfined;
    const maxRun = prunes && runsAhead ? MAX_RUN : 0;
    let goalCost = goal === OFF_LIMITS ? Infinity : costs[goal];

    for (let turn = 0; turn < SLICE; turn++) {
      const node = queue.pop();
      if (node === EMPTY) return false;
      const arrival = marks[node];
      if (arrival >= CLOSED) continue;
      if (queue.floor > goalCost || queue.floor > maxCost) {
        queue.push(node, queue.floor);
        return false;
      }
      const cost = costs[node];
      const page = node >> (2 * PAGE_BITS);
      const left = space.pages.xs[page] << PAGE_BITS;
      const top = space.pages.ys[page] << PAGE_BITS;
      const x = node & PAGE_MASK;
      const y = (node >> PAGE_BITS) & PAGE_MASK;
      if (goalCost < Infinity && slack < Infinity && cost + estimate.from(left + x, top + y) >= goalCost * slack)
        continue;
      marks[node] = arrival | CLOSED;
      watch.expand(left + x, top + y);

      const spot = origins[page] + y * STRIDE + x;
      const shape = prunes ? shapes[spot] || terrain.classify(spot) : ROUGH;
      let untried = shape >= PLAIN ? terrain.successors(arrival, shape) : allMoves;
      const ownCost = gradeCosts[grades[spot]];
      while (untried !== 0) {
        const move = 31 - Math.clz32(untried);
        untried ^= 1 << move;
        const dx = moveX[move];
        const dy = moveY[move];
        let nextX = x + dx;
        let nextY = y + dy;
        let nextSpot = spot + dy * STRIDE + dx;
        if (shape < PLAIN && grades[nextSpot] === 0) continue;
        const staysInPage = ((nextX | nextY) & ~PAGE_MASK) === 0;
        let next = staysInPage ? node + dy * PAGE_SIZE + dx : space.step(node, dx, dy);
        if (next === OFF_LIMITS || costs[next] <= cost) continue;
        const plainStep = lengths[move] * (shape >= PLAIN ? ownCost : gradeCosts[grades[nextSpot]]);
        let nextCost = cost + (shape >= PLAIN ? plainStep : terrain.roughMoveCost(spot, move));
        if (nextCost * IMPROVEMENT >= costs[next]) continue;
        if (costs[next] < Infinity && marks[next] >= CLOSED) {
          if (!reopens) continue;
          queue.noteReopening();
        }

        // A cell from which the only way is straight on is expanded here and now, sparing the queue and the estimate.
        let improves = true;
        for (let run = staysInPage ? maxRun : 0; run > 0 && improves && next !== goal; run--) {
          if ((((nextX + dx) | (nextY + dy)) & ~PAGE_MASK) !== 0) break;
          const nextShape = shapes[nextSpot] || terrain.classify(nextSpot);
          if (nextShape < PLAIN || terrain.successors(move, nextShape) !== 1 << move) break;
          costs[next] = nextCost;
          marks[next] = move | CLOSED;
          watch.expand(left + nextX, top + nextY);
          nextX += dx;
          nextY += dy;
          nextSpot += dy * STRIDE + dx;
          next += dy * PAGE_SIZE + dx;
          nextCost += plainStep;
          improves = nextCost * IMPROVEMENT < costs[next];
        }
        if (!improves) continue;
        costs[next] = nextCost;
        marks[next] = move;
        if (next === goal) goalCost = nextCost;
        queue.push(next, weight === 0 ? nextCost : nextCost + estimate.from(left + nextX, top + nextY));
      }
    }
    return true;
  }

  /** Walks back from the goal, giving each cell a random one of the parents that reach it as cheaply. */
  #shuffleArrivals(goal: number, random: () => number): void {
    const { space } = this;
    const { moves } = this.#field;
    for (let node = goal, heading = -1; space.costs[node] > 0;) {
      const [x, y] = space.pointOf(node);
      const own = space.marks[node] & ~CLOSED;
      const arrivals = [...moves.keys()].filter((move) => {
        const parentCost = this.costTo(x - moves[move].dx, y - moves[move].dy);
        const cost = parentCost + space.terrain.moveCost(space.spotOf(node), move ^ 1);
        return move === own || (parentCost < space.costs[node] && cost <= space.costs[node] * IMPROVEMENT);
      });
      if (!arrivals.includes(heading) || random() > STRAIGHT_ON)
        heading = arrivals[Math.floor(random() * arrivals.length)];
      space.marks[node] = heading;
      node = space.step(node, -moves[heading].dx, -moves[heading].dy);
    }
  }
}
