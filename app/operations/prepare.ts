import type { Algorithm, Rules } from '../../core/map/schema.ts';
import type { ClusterCounts, PreparationJob } from '../../core/planner/types.ts';
import type { Crew } from '../workers/crew.ts';
import { spread } from '../workers/slices.ts';
import { partOf, type Watch } from '../workers/watch.ts';

const MAX_JOBS_PER_MESSAGE = 64;

/** Builds what `algorithm` searches with. What is finished is kept as it comes, so a stopped build goes on from there. */
export async function prepare(
  crew: Crew,
  rules: Rules,
  algorithm: Algorithm,
  watch: Watch = {},
): Promise<ClusterCounts> {
  const { shared } = crew;
  const before = shared.counts;
  await shared.cache.publish();
  const stages = await crew.run('search.stages', { rules, algorithm }, { signal: watch.signal });
  // Later stages have fewer and longer jobs.
  const weights = stages.map((stage) => Math.sqrt(stage.length));
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  let done = 0;
  for (const [index, stage] of stages.entries()) {
    await performStage(crew, rules, stage, partOf(watch, done / total, (done += weights[index]) / total));
    await shared.cache.publish();
  }
  return { built: shared.counts.built - before.built, loaded: shared.counts.loaded - before.loaded };
}

async function performStage(crew: Crew, rules: Rules, stage: PreparationJob[], watch: Watch): Promise<void> {
  const perform = async (jobs: readonly PreparationJob[]): Promise<number> => {
    await crew.run('search.perform', { rules, jobs }, stage.length === 1 ? watch : { signal: watch.signal });
    return jobs.length;
  };
  let done = 0;
  for await (const count of spread(crew, [stage], MAX_JOBS_PER_MESSAGE, perform)) {
    done += count;
    watch.progress?.(done / stage.length);
  }
}
