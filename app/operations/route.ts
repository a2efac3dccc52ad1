import type { Planner } from '../../core/planner/planner.ts';
import type { RouteQuery } from '../../core/planner/types.ts';
import type { Task } from '../../core/task.ts';
import type { PlannedRoute } from '../service/api.ts';

export function planWithAccount(planner: Planner, query: RouteQuery, task?: Task): Omit<PlannedRoute, 'revision'> {
  const result = planner.route(query, task);
  return { result, account: result.status === 'found' ? planner.account(result.points) : null };
}
