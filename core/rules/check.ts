import { InputError } from '../errors.ts';
import { terrainCosts } from '../map/grid-map.ts';
import { MAX_COST, MIN_COST } from '../map/limits.ts';
import type { Rules } from '../map/schema.ts';
import type { RoutableMap } from './cost-field.ts';

/** Beyond this ratio, the cheapest step would vanish when added to a route's cost. */
const MAX_SPREAD = 1e10;

/** A search on costs of 0 or less would never end, so callers that have checked nothing are refused here. */
export function checkRules({ terrains, cellSize }: RoutableMap, rules: Rules): void {
  const costs = terrainCosts(terrains, rules);
  costs.forEach((cost, id) => {
    if (cost === Infinity || (cost >= MIN_COST && cost <= MAX_COST)) return;
    const name = terrains.find((terrain) => terrain.id === id)?.name ?? id;
    throw new InputError(`the cost of ${name} must be from ${MIN_COST} to ${MAX_COST}, or blocked, not ${cost}`);
  });
  if (!(rules.turnCost >= 0 && rules.turnCost <= MAX_COST))
    throw new InputError(`the turn cost must be from 0 to ${MAX_COST}, not ${rules.turnCost}`);
  if (!(rules.clearance >= 0)) throw new InputError(`clearance must be 0 or more, not ${rules.clearance}`);
  const passable = costs.filter(Number.isFinite);
  const [least, most] = [Math.min(...passable), Math.max(rules.turnCost / cellSize, ...passable)];
  if (most > least * MAX_SPREAD) {
    throw new InputError(
      `costs of ${least} and ${most} a metre are too far apart to add up: keep them, and the turn cost, within a factor of 1e10`,
    );
  }
}
