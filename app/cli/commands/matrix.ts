import type { ImportOptions, TableFormat } from '../../../core/formats/schema.ts';
import { writeMatrix } from '../../../core/formats/tables.ts';
import { withMap } from '../maps.ts';
import { checkOutput, writeOutput, type OutputFlags } from '../output.ts';
import { costsBetween, type CostFlags } from '../query/costs.ts';
import { placesOf } from '../query/places.ts';

type Flags = ImportOptions & CostFlags & OutputFlags<TableFormat>;

export async function run(path: string, points: string | undefined, flags: Flags): Promise<void> {
  checkOutput(flags, points);
  await withMap(path, flags, async (source) => {
    const places = await placesOf(source, points);
    const [names, cells] = [places.map(({ name }) => name), places.map(({ at }) => at)];
    await writeOutput(flags, [writeMatrix(names, await costsBetween(source, cells, flags), flags.format)]);
  });
}
