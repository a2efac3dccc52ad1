import type { Algorithm } from '../../../core/map/schema.ts';
import { prepare } from '../../operations/prepare.ts';
import { withCrew } from '../../workers/crew.ts';
import { withMapFile } from '../maps.ts';
import { rulesOf, type RuleFlags } from '../query/rules.ts';
import { threadsOf, type ThreadFlag } from '../query/threads.ts';
import { secondsSince, tell, withProgress } from '../terminal.ts';

export async function run(path: string, flags: RuleFlags & ThreadFlag & { algorithm: Algorithm }): Promise<void> {
  const start = performance.now();
  await withMapFile(path, async (source) => {
    const rules = rulesOf(source, flags);
    if (flags.algorithm === 'astar' || flags.algorithm === 'jps')
      return tell(`${flags.algorithm} needs nothing stored`);
    const { built } = await withProgress('Preparing', (watch) =>
      withCrew(source, threadsOf(flags), (crew) => prepare(crew, rules, flags.algorithm, watch)),
    );
    const clusters = flags.algorithm === 'hpa' ? `: ${built} clusters built` : '';
    tell(`Prepared ${path} for ${flags.algorithm} in ${secondsSince(start)}${clusters}`);
  });
}
