import { InputError } from '../errors.ts';
import { terrainCosts } from '../map/grid-map.ts';
import { MAX_COST, MIN_COST } from '../map/limits.ts';
import type { Rules, Terrain } from '../map/schema.ts';

/** A search on costs of 0 or less would never end, so callers that have checked nothing are refused here. */
export function checkRules(terrains: readonly Terrain[], rules: Rules): void {
  terrainCosts(terrains, rules).forEach((cost, id) => {
    if (cost === Infinity || (cost >= MIN_COST && cost <= MAX_COST)) return;
    const name = terrains.find((terrain) => terrain.id === id)?.name ?? id;
    throw new InputError(`the cost of ${name} must be from ${MIN_COST} to ${MAX_COST}, or blocked, not ${cost}`);
  });
  if (!(rules.turnCost >= 0 && rules.turnCost <= MAX_COST))
    throw new InputError(`the turn cost must be from 0 to ${MAX_COST}, not ${rules.turnCost}`);
  if (!(rules.clearance >= 0)) throw new InputError(`clearance must be 0 or more, not ${rules.clearance}`);
}
