import type { Rules } from '../../core/map/schema.ts';
import type { RouteQuery } from '../../core/planner/types.ts';
import type { Crew } from '../workers/crew.ts';
import type { Pair } from '../workers/jobs/search.ts';
import { spread } from '../workers/slices.ts';
import type { Watch } from '../workers/watch.ts';
import type { BatchRow } from '../service/api.ts';
import { prepare } from './prepare.ts';

const MAX_PAIRS_PER_MESSAGE = 512;

/** Routes every pair, and yields the rows in their order. The first row's `loadMs` is the time taken to get ready. */
export async function* routeBatch(
  crew: Crew,
  rules: Rules,
  search: Omit<RouteQuery, 'stops'>,
  blocks: Iterable<readonly Pair[]> | AsyncIterable<readonly Pair[]>,
  { signal }: Watch = {},
): AsyncIterable<BatchRow[]> {
  const route = async (pairs: readonly Pair[]): Promise<BatchRow[]> => {
    const results = await crew.run('search.routes', { rules, search, pairs }, { signal });
    return pairs.map(({ from, to }, index) => ({ from, to, result: results[index] }));
  };
  let loadMs: number | undefined;
  // A bad file is refused before the wait, not after it.
  async function* onceReady(): AsyncIterable<readonly Pair[]> {
    for await (const block of blocks) {
      loadMs ??= await getReady(crew, rules, search, signal);
      yield block;
    }
  }
  let first = true;
  for await (const rows of spread(crew, onceReady(), MAX_PAIRS_PER_MESSAGE, route)) {
    if (first) rows[0] = { ...rows[0], result: { ...rows[0].result, stats: { ...rows[0].result.stats, loadMs } } };
    first = false;
    yield rows;
  }
}

/** Every thread then starts from the same cache, so that their number has no bearing on the routes. */
async function getReady(
  crew: Crew,
  rules: Rules,
  { algorithm = 'auto' }: Omit<RouteQuery, 'stops'>,
  signal?: AbortSignal,
): Promise<number> {
  const began = performance.now();
  if (algorithm === 'hpa') await prepare(crew, rules, algorithm, { signal });
  await crew.run('search.load', { rules, algorithm }, { signal });
  await crew.shared.cache.publish();
  return performance.now() - began;
}
