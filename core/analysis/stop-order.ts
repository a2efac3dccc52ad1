import { exactTour, goodTour, tourCost } from './tours.ts';

export interface StopOrder {
  /** Every stop once, starting with 0. A round trip's return is in `cost`, but not here. */
  readonly order: number[];
  readonly cost: number;
  readonly optimal: boolean;
}

/** The start and twelve more. */
const MOST_FOR_EXACT = 13;

/**
 * The cheapest order found in which to visit every stop from stop 0, or null if one cannot be reached.
 * `costs[from][to]` is the same both ways, as the costs of routes are; null is no route.
 */
export function bestOrder(costs: readonly (readonly (number | null)[])[], roundTrip: boolean): StopOrder | null {
  if (costs.some((row) => row.includes(null))) return null;
  if (costs.length < 2) return { order: [...costs.keys()], cost: 0, optimal: true };
  // One more stop stands for the finish: the start again, or anywhere at no cost.
  const legs = costs.map((row) => Float64Array.from([...row, roundTrip ? row[0] : 0]));
  const optimal = costs.length <= MOST_FOR_EXACT;
  const tour = optimal ? exactTour(legs) : goodTour(legs);
  return { order: tour.slice(0, -1), cost: tourCost(legs, tour), optimal };
}
