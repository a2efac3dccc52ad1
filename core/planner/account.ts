import type { Point } from '../map/geometry.ts';
import type { CostField, RoutableMap } from '../rules/cost-field.ts';
import { isTurn, moveAlong } from '../rules/line-cost.ts';
import type { RouteAccount } from './types.ts';

/** Each cell that a move touches takes an equal share of its length, at that cell's cost. */
export function accountFor(map: RoutableMap, field: CostField, points: readonly Point[]): RouteAccount {
  const lengths = new Float64Array(256);
  const costs = new Float64Array(256);
  const running = points.slice(0, 1).map(() => ({ length: 0, cost: 0 }));
  let [length, cost, turnCost] = [0, 0, 0];
  for (let i = 1; i < points.length; i++) {
    const [from, to] = [points[i - 1], points[i]];
    if (i > 1 && isTurn(points[i - 2], from, to)) turnCost += field.rules.turnCost;
    const move = moveAlong(field, from, to);
    const share = move.length / move.touched.length;
    for (const [dx, dy] of move.touched) {
      for (let x = from[0] + dx, y = from[1] + dy; x !== to[0] + dx || y !== to[1] + dy; x += move.dx, y += move.dy) {
        const terrain = field.terrainAt(x, y);
        const spent = share * field.gradeCosts[field.grades[terrain]];
        lengths[terrain] += share * map.cellSize;
        costs[terrain] += spent;
        cost += spent;
      }
    }
    length += Math.hypot(to[0] - from[0], to[1] - from[1]) * map.cellSize;
    running.push({ length, cost: cost + turnCost });
  }
  const terrains = map.terrains
    .filter(({ id }) => lengths[id] > 0)
    .map(({ id, name, colour }) => ({ name, colour, length: lengths[id], cost: costs[id] }));
  return { terrains, turnCost, running };
}
