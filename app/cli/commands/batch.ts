import type { ImportOptions, TableFormat } from '../../../core/formats/schema.ts';
import { batchWriter, readQueries } from '../../../core/formats/tables.ts';
import { readParts } from '../../files/source.ts';
import { routeBatch } from '../../operations/batch.ts';
import type { BatchRow } from '../../service/api.ts';
import { withCrew } from '../../workers/crew.ts';
import { discardOnInterrupt } from '../interrupt.ts';
import { withMap } from '../maps.ts';
import { checkOutput, writeOutput, type OutputFlags } from '../output.ts';
import { rulesOf, searchOf, type RuleFlags, type SearchFlags } from '../query/rules.ts';
import { threadsOf, type ThreadFlag } from '../query/threads.ts';
import { secondsSince, tell } from '../terminal.ts';

type Flags = ImportOptions & RuleFlags & SearchFlags & ThreadFlag & OutputFlags<TableFormat>;

export async function run(path: string, queries: string, flags: Flags): Promise<void> {
  const start = performance.now();
  checkOutput(flags, queries);
  await withMap(path, flags, async (source) => {
    const [rules, search] = [rulesOf(source, flags), searchOf(flags)];
    const tally = { rows: 0, found: 0 };
    const threads = threadsOf(flags);
    if (flags.output !== undefined && threads > 1) discardOnInterrupt(flags.output);
    await withCrew(source, threads, (crew) => {
      const blocks = routeBatch(crew, rules, search, readQueries(queries, readParts(queries), source.map));
      return writeOutput(flags, written(blocks, flags.format, tally));
    });
    tell(`Found ${tally.found} of ${tally.rows} routes in ${secondsSince(start)}`);
  });
}

async function* written(
  blocks: AsyncIterable<BatchRow[]>,
  format: TableFormat,
  tally: { rows: number; found: number },
): AsyncIterable<string> {
  const writer = batchWriter(format);
  // The header waits for the first rows, so that a file that cannot be read prints nothing.
  let text = writer.header;
  for await (const block of blocks) {
    for (const row of block) {
      text += writer.row(row, row.result, tally.rows++);
      if (row.result.status === 'found') tally.found++;
    }
    yield text;
    text = '';
  }
  yield text + writer.footer;
}
