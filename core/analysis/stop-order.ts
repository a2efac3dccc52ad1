import { Random } from '../random.ts';

/** Stops after the start up to which every order is weighed. */
const MAX_EXACT = 13;
/** Pairs of edges that the heuristic may look at, over all of its restarts. */
const EFFORT = 2e7;

export interface StopOrder {
  /** Indices of the stops, from 0. The return to the start is not listed. */
  readonly order: number[];
  readonly cost: number;
  readonly optimal: boolean;
}

/** The cost between two stops. Going to `END` is going home, or free if the trip does not return. */
type Between = (from: number, to: number) => number;
const END = -1;

/** The cheapest order in which to visit every stop from the first. Costs are symmetric. Null if one is out of reach. */
export function bestOrder(costs: readonly (readonly (number | null)[])[], roundTrip: boolean): StopOrder | null {
  if (costs.some((row) => row.includes(null))) return null;
  const between: Between = (from, to) => (to !== END ? costs[from][to]! : roundTrip ? costs[from][0]! : 0);
  const optimal = costs.length - 1 <= MAX_EXACT;
  const order = optimal ? exactOrder(costs.length, between) : goodOrder(costs.length, between);
  return { order, cost: costOf(order, between), optimal };
}

function costOf(order: readonly number[], between: Between): number {
  return order.reduce((sum, stop, i) => sum + between(stop, order[i + 1] ?? END), 0);
}

/** Held and Karp's method: the best way to finish from each stop, for each set of stops that is left. */
function exactOrder(count: number, between: Between): number[] {
  const bitOf = (stop: number): number => 1 << (stop - 1);
  const sets = 1 << (count - 1);
  const finish = new Float64Array(sets * count);
  const next = new Uint8Array(sets * count);
  for (let left = 0; left < sets; left++) {
    for (let at = 0; at < count; at++) {
      let least = left === 0 ? between(at, END) : Infinity;
      for (let stop = 1; stop < count; stop++) {
        const cost = left & bitOf(stop) ? between(at, stop) + finish[(left ^ bitOf(stop)) * count + stop] : Infinity;
        if (cost >= least) continue;
        least = cost;
        next[left * count + at] = stop;
      }
      finish[left * count + at] = least;
    }
  }
  const order = [0];
  for (let left = sets - 1; left > 0; left ^= bitOf(order.at(-1)!)) order.push(next[left * count + order.at(-1)!]);
  return order;
}

/** Nearest neighbour, then 2-opt; again and again from the best so far with two stretches swapped. */
function goodOrder(count: number, between: Between): number[] {
  const left = new Set(Array.from({ length: count - 1 }, (_, i) => i + 1));
  let best = [0];
  while (left.size > 0) {
    const at = best.at(-1)!;
    best.push([...left].reduce((a, b) => (between(at, b) < between(at, a) ? b : a)));
    left.delete(best.at(-1)!);
  }
  uncross(best, between);
  const random = new Random(count);
  for (let round = 0; round < Math.min(2000, EFFORT / count ** 2); round++) {
    const [a, b, c] = [0, 0, 0].map(() => 1 + random.below(count)).toSorted((x, y) => x - y);
    const tried = [...best.slice(0, a), ...best.slice(b, c), ...best.slice(a, b), ...best.slice(c)];
    uncross(tried, between);
    if (costOf(tried, between) < costOf(best, between)) best = tried;
  }
  return best;
}

/** Reverses stretches of the order for as long as that makes it cheaper. */
function uncross(order: number[], between: Between): void {
  for (let improved = true; improved;) {
    improved = false;
    for (let first = 1; first < order.length - 1; first++) {
      for (let last = first + 1; last < order.length; last++) {
        const after = last + 1 < order.length ? order[last + 1] : END;
        const now = between(order[first - 1], order[first]) + between(order[last], after);
        if (between(order[first - 1], order[last]) + between(order[first], after) >= now * (1 - 1e-9)) continue;
        order.splice(first, last - first + 1, ...order.slice(first, last + 1).toReversed());
        improved = true;
      }
    }
  }
}
