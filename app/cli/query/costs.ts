import type { Point } from '../../../core/map/geometry.ts';
import type { CostMatrix } from '../../../core/planner/types.ts';
import { costMatrix } from '../../operations/matrix.ts';
import { withCrew } from '../../workers/crew.ts';
import type { NamedMap } from '../maps.ts';
import { withProgress } from '../terminal.ts';
import { rulesOf, searchOf, type RuleFlags, type SearchFlags } from './rules.ts';
import { threadsOf, type ThreadFlag } from './threads.ts';

export type CostFlags = RuleFlags & SearchFlags & ThreadFlag;

export function costsBetween(source: NamedMap, points: Point[], flags: CostFlags): Promise<CostMatrix> {
  const [rules, search] = [rulesOf(source, flags), searchOf(flags)];
  return withProgress('Finding costs', (watch) =>
    withCrew(source, threadsOf(flags), (crew) => costMatrix(crew, rules, points, search, watch)),
  );
}
