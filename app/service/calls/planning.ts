// Single routes, and what makes them fast.
import { prepare } from '../../operations/prepare.ts';
import type { Watch } from '../../workers/watch.ts';
import type { Api, Arguments, PlannedRoute } from '../api.ts';
import { questionOf } from '../session/route-shapes.ts';
import type { Session } from '../session/session.ts';
import type { Sessions } from '../session/sessions.ts';

export function planningCalls(sessions: Sessions): Pick<Api, 'plan' | 'compare' | 'prepare' | 'clusterCounts'> {
  return {
    plan: (args) => sessions.run(args, 'Planning', (session, watch) => plan(session, args, watch)),

    compare: ({ rules, stops, ...call }) =>
      sessions.run(call, 'Comparing algorithms', async (session, watch) => {
        const { revision } = session.file;
        const { rows, note } = await session.crew('chores').run('search.compare', { rules, stops }, watch);
        return { rows: rows.map((row) => ({ ...row, revision })), note };
      }),

    prepare: ({ rules, algorithm, ...call }) =>
      sessions.run(call, 'Preparing', (session, watch) => prepare(session.crew('bulk'), rules, algorithm, watch)),

    clusterCounts: async ({ map }) => sessions.get(map).shared.counts,
  };
}

export async function plan(
  session: Session,
  { rules, stops, search, quick, trace, route }: Omit<Arguments<'plan'>, 'map'>,
  watch: Watch,
): Promise<PlannedRoute> {
  const { revision } = session.file;
  const question = questionOf(stops, search);
  const keep = route === undefined ? undefined : session.shapes.get(route, question);
  session.upkeep.want(rules);
  const query = { ...search, stops, trace, keep };
  const { result, account } = await session.crew('routes').run('search.plan', { rules, query, quick }, watch);
  const settled = !quick && revision === session.file.revision && result.status === 'found';
  if (route !== undefined && settled) session.shapes.set(route, { question, points: result.points });
  return { revision, result, account };
}
