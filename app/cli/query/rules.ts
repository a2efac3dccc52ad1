import { InputError } from '../../../core/errors.ts';
import { DEFAULT_RULES } from '../../../core/map/grid-map.ts';
import type { Rules, SavedRoute, SearchOptions } from '../../../core/map/schema.ts';
import type { NamedMap } from '../maps.ts';
import type { CostFlag } from '../values.ts';
import { findTerrain, lookUp } from './lookup.ts';

export interface RuleFlags extends Partial<Pick<Rules, 'corners' | 'turnCost' | 'clearance'>> {
  readonly profile?: string;
  readonly cost?: readonly CostFlag[];
  readonly neighbours?: `${Rules['neighbours']}`;
}

export interface SearchFlags extends SearchOptions {
  readonly cells?: boolean;
}

/** Each flag changes the named profile, else the saved route's, else the default rules. */
export function rulesOf(source: NamedMap, flags: RuleFlags, route?: SavedRoute): Rules {
  const { profiles } = source.map;
  const profile =
    flags.profile === undefined
      ? profiles.find(({ id }) => id === route?.profile)
      : lookUp(source, 'profile', profiles, flags.profile);
  const base = profile?.rules ?? DEFAULT_RULES;
  const costs = (flags.cost ?? []).map(({ terrain, cost }) => ({ terrain: findTerrain(source, terrain).id, cost }));
  return {
    neighbours: Number(flags.neighbours ?? base.neighbours) as Rules['neighbours'],
    corners: flags.corners ?? base.corners,
    turnCost: flags.turnCost ?? base.turnCost,
    clearance: flags.clearance ?? base.clearance,
    costs: [...base.costs, ...costs],
  };
}

export function searchOf(flags: SearchFlags, route?: SavedRoute): SearchFlags {
  const saved = route?.search ?? {};
  if (flags.weight !== undefined && (flags.algorithm ?? 'astar') !== 'astar') {
    throw new InputError(`--weight is for --algorithm astar, not ${flags.algorithm}`);
  }
  const method =
    flags.weight === undefined ? (flags.algorithm ? flags : saved) : { ...flags, algorithm: 'astar' as const };
  return {
    algorithm: method.algorithm,
    weight: method.weight,
    seed: flags.seed ?? saved.seed,
    smooth: flags.smooth ?? saved.smooth,
    cells: flags.cells,
  };
}
