import type { RouteResult } from '../../core/planner/types.ts';
import type { RouteView } from '../state/workspace.ts';
import type { Question } from './follower.ts';

export interface Answered {
  readonly question: Question;
  readonly result: RouteResult;
}

const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** The ghost to draw beside `next`, given the last exact answer and the ghost that is showing. */
export function nextGhost(
  settled: Answered | undefined,
  next: Answered,
  provisional: boolean,
  showing: RouteView['ghost'],
): RouteView['ghost'] {
  // A journey between other stops is no "before" to compare with.
  if (!settled || !same(settled.question.stops, next.question.stops)) return null;
  const [before, after] = [settled.result, next.result];
  if (provisional || (before.cost === after.cost && same(before.points, after.points))) return showing;
  const reshuffled = settled.question.search.seed !== next.question.search.seed;
  return before.status === 'found' && !reshuffled ? { points: before.points, cost: before.cost } : null;
}
