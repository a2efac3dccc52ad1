// A tour lists stop 0, every other stop once, and the finish, whose index is `legs.length`.
import { Random } from '../generate/random.ts';

/** `legs[from][to]`, where `to` may be the finish. */
type Legs = readonly Float64Array[];

export function tourCost(legs: Legs, tour: readonly number[]): number {
  let cost = 0;
  for (let at = 1; at < tour.length; at++) cost += legs[tour[at - 1]][tour[at]];
  return cost;
}

/** Held and Karp's method: the cheapest way to finish from each stop, for each set of stops already seen. */
export function exactTour(legs: Legs): number[] {
  const count = legs.length;
  const all = (1 << count) - 1;
  const remaining = new Float64Array((all + 1) * count).fill(Infinity);
  const bestNext = new Uint8Array(remaining.length).fill(count);
  for (let stop = 0; stop < count; stop++) remaining[all * count + stop] = legs[stop][count];
  // Stop 0 is in every set, so they are the odd numbers.
  for (let seen = all - 2; seen > 0; seen -= 2) {
    for (let next = 1; next < count; next++) {
      if (seen & (1 << next)) continue;
      const after = remaining[(seen | (1 << next)) * count + next];
      for (let stop = 0; stop < count; stop++) {
        if (legs[stop][next] + after >= remaining[seen * count + stop]) continue;
        remaining[seen * count + stop] = legs[stop][next] + after;
        bestNext[seen * count + stop] = next;
      }
    }
  }
  const tour = [0];
  for (let seen = 1, stop = 0; stop !== count; seen |= 1 << stop) {
    stop = bestNext[seen * count + stop];
    tour.push(stop);
  }
  return tour;
}

/** Pairs of legs that the search may weigh, roughly. A budget of work, not of time, keeps the answer repeatable. */
const WORK = 3e6;

/** Goes to the nearest stop each time, untangles that tour, then shakes and untangles the best one again and again. */
export function goodTour(legs: Legs): number[] {
  const random = new Random(legs.length);
  let best = untangled(legs, nearestFirst(legs));
  for (let round = Math.min(500, Math.ceil(WORK / legs.length ** 2)); round > 0; round--) {
    const [a, b, c] = [0, 1, 2].map(() => 1 + random.below(legs.length)).sort((x, y) => x - y);
    const tour = untangled(legs, [...best.slice(0, a), ...best.slice(b, c), ...best.slice(a, b), ...best.slice(c)]);
    if (tourCost(legs, tour) < tourCost(legs, best)) best = tour;
  }
  return best;
}

function nearestFirst(legs: Legs): number[] {
  const tour = [0];
  const waiting = new Set([...legs.keys()].slice(1));
  while (waiting.size > 0) {
    const from = legs[tour[tour.length - 1]];
    const nearest = [...waiting].reduce((a, b) => (from[b] < from[a] ? b : a));
    waiting.delete(nearest);
    tour.push(nearest);
  }
  return [...tour, legs.length];
}

/** Reverses stretches and moves single stops for as long as that makes the tour cheaper. */
function untangled(legs: Legs, tour: number[]): number[] {
  // The tour's cost must really fall, or rounding could keep it going round in circles.
  for (let before = Infinity, cost = tourCost(legs, tour); cost < before; before = cost, cost = tourCost(legs, tour)) {
    for (let first = 1; first < legs.length; first++) {
      for (let last = first + 1; last < legs.length; last++) improveStretch(legs, tour, first, last);
    }
  }
  return tour;
}

/** For `before, head ... tail, after`: tries the stretch reversed, its head moved to its end, and its tail to its start. */
function improveStretch(legs: Legs, tour: number[], first: number, last: number): void {
  const before = tour[first - 1];
  const head = tour[first];
  const tail = tour[last];
  const after = tour[last + 1];
  const ends = legs[before][head] + legs[tail][after];
  const second = tour[first + 1];
  const lastButOne = tour[last - 1];
  if (legs[before][tail] + legs[head][after] < ends) {
    tour.splice(first, last - first + 1, ...tour.slice(first, last + 1).reverse());
  } else if (legs[before][second] + legs[tail][head] + legs[head][after] < ends + legs[head][second]) {
    tour.copyWithin(first, first + 1, last + 1)[last] = head;
  } else if (legs[before][tail] + legs[tail][head] + legs[lastButOne][after] < ends + legs[lastButOne][tail]) {
    tour.copyWithin(first + 1, first, last)[first] = tail;
  }
}
