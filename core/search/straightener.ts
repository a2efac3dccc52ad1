import type { Point } from '../map/geometry.ts';
import { TOLERANCE } from '../rules/cost-field.ts';
import { isBend } from '../rules/line-cost.ts';
import { grown } from './arrays.ts';

export interface RunCosts {
  /** Of a straight run from a passable cell; Infinity if it is not allowed. */
  runCost(fromX: number, fromY: number, toX: number, toY: number): number;
}

/** A staircase grows one run a step at a time. Past this length that run waits for a later pass, or time would be squared. */
const FIRST_LIMIT = 256;
const GROWTH = 16;

/**
 * Takes turns out of a cheapest route without changing its cost. Where it runs one way, another, then the first way
 * again, two of those runs can often change places:
 *
 *     a ---- b                 a ----------- later
 *             \          →                     \
 *              c ---- d                         d
 */
export class Straightener {
  readonly #runs: RunCosts;
  readonly #isUniform: boolean;
  /** The turning points so far. */
  #xs = new Int32Array(256);
  #ys = new Int32Array(256);
  #size = 0;
  #limit = FIRST_LIMIT;
  #putOff = 0;

  /** Where all cells cost the same, runs that are allowed need not be compared. */
  constructor(runs: RunCosts, isUniform: boolean) {
    this.#runs = runs;
    this.#isUniform = isUniform;
  }

  straighten(route: readonly Point[]): Point[] {
    this.begin();
    for (let i = route.length - 1; i >= 0; i--) this.add(route[i][0], route[i][1]);
    return this.finish();
  }

  begin(): void {
    this.#size = 0;
    this.#limit = FIRST_LIMIT;
    this.#putOff = 0;
  }

  /** Takes the route's points from its goal back to its start, as searches find them. */
  add(x: number, y: number): void {
    this.#extend(x, y);
    while (this.#size > 3 && this.#swapRuns());
  }

  finish(): Point[] {
    for (let count = this.#size; this.#putOff > 0; count = this.#size) {
      this.#size = this.#putOff = 0;
      this.#limit *= GROWTH;
      for (let i = 0; i < count; i++) this.add(this.#xs[i], this.#ys[i]);
    }
    const points: Point[] = [];
    for (let i = this.#size - 1; i >= 0; i--) points.push([this.#xs[i], this.#ys[i]]);
    return points;
  }

  #extend(x: number, y: number): void {
    if (this.#size === this.#xs.length) {
      this.#xs = grown(this.#xs, 0);
      this.#ys = grown(this.#ys, 0);
    }
    const xs = this.#xs;
    const ys = this.#ys;
    const last = this.#size - 1;
    if (last >= 0 && xs[last] === x && ys[last] === y) return;
    const goesOn = last > 0 && !isBend(xs[last] - xs[last - 1], ys[last] - ys[last - 1], x - xs[last], y - ys[last]);
    const at = goesOn ? last : this.#size++;
    xs[at] = x;
    ys[at] = y;
  }

  /** Tries the last three runs. */
  #swapRuns(): boolean {
    const xs = this.#xs;
    const ys = this.#ys;
    const d = this.#size - 1;
    const c = d - 1;
    const b = d - 2;
    const a = d - 3;
    if (isBend(xs[b] - xs[a], ys[b] - ys[a], xs[d] - xs[c], ys[d] - ys[c])) return false;
    const middle = Math.abs(xs[c] - xs[b]) + Math.abs(ys[c] - ys[b]);
    const last = Math.abs(xs[d] - xs[c]) + Math.abs(ys[d] - ys[c]);
    const waits = middle > Math.max(this.#limit, GROWTH * last);
    this.#putOff += +waits;
    if (waits) return false;
    const from = this.#canMirror(c) ? c : this.#canMirror(b) ? b : -1;
    if (from < 0) return false;
    const endX = xs[d];
    const endY = ys[d];
    const x = xs[from - 1] + xs[from + 1] - xs[from];
    const y = ys[from - 1] + ys[from + 1] - ys[from];
    this.#size = b;
    this.#extend(x, y);
    this.#extend(endX, endY);
    return true;
  }

  /** Whether the runs either side of a turn cost no more when taken in the other order. */
  #canMirror(turn: number): boolean {
    const runs = this.#runs;
    const fromX = this.#xs[turn - 1];
    const fromY = this.#ys[turn - 1];
    const toX = this.#xs[turn + 1];
    const toY = this.#ys[turn + 1];
    const x = fromX + toX - this.#xs[turn];
    const y = fromY + toY - this.#ys[turn];
    let cost = runs.runCost(fromX, fromY, x, y);
    if (cost < Infinity) cost += runs.runCost(x, y, toX, toY);
    if (cost === Infinity || this.#isUniform) return cost < Infinity;
    const former =
      runs.runCost(fromX, fromY, this.#xs[turn], this.#ys[turn]) +
      runs.runCost(this.#xs[turn], this.#ys[turn], toX, toY);
    return cost <= former * (1 + TOLERANCE / 10);
  }
}
