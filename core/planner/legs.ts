import type { Point } from '../map/geometry.ts';
import type { Algorithm } from '../map/schema.ts';
import { searchBlindly } from '../search/blind-search.ts';
import type { Arrival } from '../search/heading-search.ts';
import type { Leg } from '../search/leg.ts';
import type { Engine } from './engine.ts';

export interface Lines {
  /** The turning points from each stop to the next. */
  readonly lines: Point[][];
  /** Undefined where the search does not know it. */
  readonly cost: number | undefined;
}

/** Searches the cells themselves. Each leg starts where the one before ends, and has a route. */
export function searchLegs(engine: Engine, legs: readonly Leg[], algorithm: Exclude<Algorithm, 'auto' | 'hpa'>): Lines {
  const { field } = engine;
  if (algorithm === 'bfs' || algorithm === 'dfs')
    return { lines: legs.map((leg) => searchBlindly(field, engine.cells, leg, algorithm)!), cost: undefined };

  const lines: Point[][] = [];
  if (field.rules.turnCost > 0) {
    let arrivals: Arrival[] = [];
    for (const leg of legs) arrivals = engine.headings.find(leg, arrivals, leg === legs.at(-1));
    for (let arrival: Arrival | undefined = arrivals[0]; arrival; arrival = arrival.previous)
      lines.unshift(arrival.points);
    return { lines, cost: undefined };
  }

  let cost: number | undefined = 0;
  for (const leg of legs) {
    const path = algorithm === 'jps' ? engine.jumps.find(leg)! : engine.cells.find(leg)!;
    lines.push(algorithm === 'jps' || leg.random ? path.points : engine.straightener.straighten(path.points));
    // Weighted A* may find a cheaper way to a cell after it has gone on from there.
    cost = cost === undefined || leg.weight! > 1 ? undefined : cost + path.cost;
  }
  return { lines, cost };
}
