import type { Point } from '../map/geometry.ts';
import type { CostField } from '../rules/cost-field.ts';
import type { CellLandmarks } from './cell-landmarks.ts';

const ACTIVE_LANDMARKS = 8;

/** The heuristic: a lower bound on the cost from a cell to the goal, times a weight. */
export class Estimate {
  goalX = 0;
  goalY = 0;
  readonly #field: CostField;
  /** The length of the shortest route on open ground is the largest of `long * facets[i] + short * facets[i + 1]`. */
  readonly #facets: Float64Array;
  #scale = 0;
  #landmarks: CellLandmarks | undefined;
  #landmarkScale = 0;
  /** For each landmark in use: its number, its distance to the goal, and its bound at the start. */
  readonly #active = new Int32Array(ACTIVE_LANDMARKS);
  readonly #goalDistances = new Int32Array(ACTIVE_LANDMARKS);
  readonly #bounds = new Int32Array(ACTIVE_LANDMARKS);

  constructor(field: CostField) {
    this.#field = field;
    const fan = field.moves.filter(({ dx, dy }) => dy >= 0 && dx >= dy).toSorted((a, b) => a.dy / a.dx - b.dy / b.dx);
    const facets = fan.slice(1).flatMap((b, i) => {
      const a = fan[i];
      return [a.length * b.dy - b.length * a.dy, b.length * a.dx - a.length * b.dx];
    });
    this.#facets = Float64Array.from(fan.length > 1 ? facets : [1, 1]);
  }

  /** A weight of 0 makes A* Dijkstra's search. Of the landmarks, those that say most about `start` are used. */
  aim(start: Point, goal: Point, weight: number = 1, landmarks?: CellLandmarks): this {
    this.goalX = goal[0] | 0;
    this.goalY = goal[1] | 0;
    this.#scale = weight * this.#field.cheapest;
    this.#landmarks = landmarks;
    if (landmarks) {
      this.#landmarkScale = weight * landmarks.unit;
      this.#chooseLandmarks(landmarks, landmarks.indexOf(start[0], start[1]), landmarks.indexOf(goal[0], goal[1]));
    }
    return this;
  }

  from(x: number, y: number): number {
    const across = Math.abs(x - this.goalX);
    const down = Math.abs(y - this.goalY);
    const long = across > down ? across : down;
    const short = across + down - long;
    const facets = this.#facets;
    let length = long * facets[0] + short * facets[1];
    for (let i = 2; i < facets.length; i += 2) length = Math.max(length, long * facets[i] + short * facets[i + 1]);
    const direct = length * this.#scale;

    if (this.#landmarks === undefined) return direct;
    const round = this.#gapAt(this.#landmarks, x, y) * this.#landmarkScale;
    return round > direct ? round : direct;
  }

  /** In the landmarks' units. A whole number leaves a call without being boxed. */
  #gapAt(landmarks: CellLandmarks, x: number, y: number): number {
    const { distances } = landmarks;
    const cell = landmarks.indexOf(x, y);
    let gap = 0;
    for (let i = 0; i < ACTIVE_LANDMARKS; i++) {
      gap = Math.max(gap, Math.abs(distances[this.#active[i] + cell] - this.#goalDistances[i]));
    }
    // Both distances were rounded down, so their difference may be a unit too large.
    return gap - 1;
  }

  #chooseLandmarks({ distances, count }: CellLandmarks, start: number, goal: number): void {
    const bounds = this.#bounds.fill(-1);
    this.#active.fill(0);
    this.#goalDistances.fill(distances[goal]);
    for (let landmark = 0; landmark < count; landmark++) {
      const bound = Math.abs(distances[landmark + start] - distances[landmark + goal]);
      let weakest = 0;
      for (let i = 1; i < ACTIVE_LANDMARKS; i++) if (bounds[i] < bounds[weakest]) weakest = i;
      if (bound <= bounds[weakest]) continue;
      bounds[weakest] = bound;
      this.#active[weakest] = landmark;
      this.#goalDistances[weakest] = distances[landmark + goal];
    }
  }
}
