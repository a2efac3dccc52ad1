import type { Point } from '../map/geometry.ts';
import { ROUNDING, TOLERANCE, type CostField } from '../rules/cost-field.ts';
import { BucketQueue } from './bucket-queue.ts';
import { Estimate } from './estimate.ts';
import { EMPTY } from './heap.ts';
import { STRAIGHT_ON, type Leg, type Path } from './leg.ts';
import type { PairIndex } from './pair-index.ts';
import { CLOSED, OFF_LIMITS, type SearchSpace } from './search-space.ts';
import { NO_MOVE } from './successors.ts';
import { PLAIN, ROUGH } from './terrain-pages.ts';
import type { Watch } from './watch.ts';

/** As a share of the cheapest step. Wider buckets expand more cells twice; narrower ones are mostly empty. */
const AIMED_BUCKET = 0.25;
/** With no heuristic, nothing in a bucket one step wide can improve on the rest of it. */
const FLOOD_BUCKET = 1;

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

  find({ from, to, watch, weight = 1, landmarks, corridor, random }: Leg): Path | undefined {
    this.#estimate.aim(from, to, weight, landmarks);
    const bucket = weight > 1 ? 0 : weight === 0 ? FLOOD_BUCKET : AIMED_BUCKET;
    this.#begin(from, bucket, corridor);
    const goal = this.space.nodeAt(to[0], to[1]);
    // To choose among equally cheap routes, all of them have to be searched.
    this.#run(watch, goal, Infinity, random ? 1 + TOLERANCE : 1 - TOLERANCE, weight);
    const cost = this.space.costs[goal];
    if (cost === Infinity) return undefined;
    if (random) this.#shuffleArrivals(goal, random);
    return { points: this.pathTo(to), cost };
  }

  /** Starts to spread from a cell in order of cost; `spread` goes on with it. */
  beginFlood(from: Point, corridor?: PairIndex): void {
    this.#begin(from, FLOOD_BUCKET, corridor);
  }

  /** Goes on until costs up to `maxCost` are final, or else that of the cell `until`. */
  spread(watch: Watch, maxCost: number = Infinity, until?: Point): void {
    this.#run(watch, until ? this.space.nodeAt(until[0], until[1]) : OFF_LIMITS, maxCost, Infinity, 0);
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

  #begin(from: Point, bucket: number, corridor: PairIndex | undefined): void {
    this.space.begin(1, corridor);
    this.#queue.reset(bucket * this.#field.cheapest);
    const start = this.space.nodeAt(from[0], from[1]);
    this.space.costs[start] = 0;
    this.space.marks[start] = NO_MOVE;
    this.#queue.push(start, 0);
  }

  /** Cells whose estimate passes `slack` times the goal's cost are dropped. */
  #run(watch: Watch, goal: number, maxCost: number, slack: number, weight: number): void {
    const { space } = this;
    const { costs, marks, terrain } = space;
    const { grades, shapes } = terrain;
    const { gradeCosts, moves } = this.#field;
    const queue = this.#queue;
    const estimate = this.#estimate;
    const dx = this.#dx;
    const dy = this.#dy;
    const lengths = this.#lengths;
    const allMoves = (2 ** moves.length - 1) | 0;
    // Weighted A* keeps its bound without expanding a cell twice, but then cannot count on the cells that pruning does.
    const reopens = weight <= 1;
    const prunes = reopens && moves.length <= 8;
    let goalCost = goal === OFF_LIMITS ? Infinity : costs[goal];

    for (let node = queue.pop(); node !== EMPTY; node = queue.pop()) {
      const arrival = marks[node];
      if (arrival >= CLOSED) continue;
      const cost = costs[node];
      if (queue.floor > goalCost || queue.floor > maxCost) return queue.push(node, queue.floor);
      const x = space.xOf(node);
      const y = space.yOf(node);
      if (goalCost < Infinity && slack < Infinity && cost + estimate.from(x, y) >= goalCost * slack) continue;
      marks[node] = arrival | CLOSED;
      watch.expand(x, y);

      const spot = space.spotOf(node);
      const shape = prunes ? shapes[spot] || terrain.classify(spot) : ROUGH;
      const ownCost = gradeCosts[grades[spot]];
      let untried = shape >= PLAIN ? terrain.successors(arrival, shape) : allMoves;
      while (untried !== 0) {
        const move = 31 - Math.clz32(untried);
        untried ^= 1 << move;
        const nextCost = cost + (shape >= PLAIN ? lengths[move] * ownCost : terrain.moveCost(spot, move));
        if (nextCost === Infinity) continue;
        const next = space.step(node, dx[move], dy[move]);
        if (next === OFF_LIMITS || nextCost * (1 + ROUNDING) >= costs[next]) continue;
        if (!reopens && costs[next] < Infinity && marks[next] >= CLOSED) continue;
        costs[next] = nextCost;
        marks[next] = move;
        if (next === goal) goalCost = nextCost;
        queue.push(next, weight === 0 ? nextCost : nextCost + estimate.from(x + dx[move], y + dy[move]));
      }
    }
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
        return move === own || (parentCost < space.costs[node] && cost <= space.costs[node] * (1 + ROUNDING));
      });
      if (!arrivals.includes(heading) || random() > STRAIGHT_ON)
        heading = arrivals[Math.floor(random() * arrivals.length)];
      space.marks[node] = heading;
      node = space.step(node, -moves[heading].dx, -moves[heading].dy);
    }
  }
}
