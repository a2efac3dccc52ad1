import type { ImportOptions } from '../../../core/formats/schema.ts';
import { Planner } from '../../../core/planner/planner.ts';
import { compareSearches, type Comparison } from '../../operations/compare.ts';
import { withMap } from '../maps.ts';
import { checkOutput, jsonLine, writeOutput, type OutputFlags } from '../output.ts';
import { askedStops, savedRouteOf, type PointFlags } from '../query/points.ts';
import { rulesOf, type RuleFlags } from '../query/rules.ts';
import { table, tell } from '../terminal.ts';

type Flags = ImportOptions & PointFlags & RuleFlags & OutputFlags<'text' | 'json'>;
type Row = Comparison['rows'][number];

const HEADER = ['Search', 'Ran as', 'Cost', 'Excess', 'Turns', 'Expanded', 'Time (ms)', 'Optimal'];

export async function run(path: string, flags: Flags): Promise<void> {
  checkOutput(flags);
  await withMap(path, flags, async (source) => {
    const saved = savedRouteOf(source, flags);
    const planner = new Planner(source.map, rulesOf(source, flags, saved), { cache: source.cache });
    const { rows, note } = compareSearches(planner, await askedStops(source, flags, saved));
    if (note) tell(note);
    await writeOutput(
      flags,
      flags.format === 'json'
        ? jsonLine(rows.map(({ label, search, excess, result }) => ({ label, search, excess, ...result })))
        : table([HEADER, ...rows.map(columns)], 2),
    );
  });
}

function columns({ label, excess, result }: Row): string[] {
  return [
    label,
    result.algorithm,
    result.cost?.toFixed(3) ?? result.status,
    excess === null ? '' : `${(excess * 100).toFixed(2)}%`,
    `${result.turns ?? ''}`,
    `${result.stats.expanded}`,
    result.stats.searchMs.toFixed(2),
    result.optimal ? 'yes' : 'no',
  ];
}
