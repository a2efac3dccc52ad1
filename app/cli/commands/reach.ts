import { InputError } from '../../../core/errors.ts';
import type { ImportOptions } from '../../../core/formats/schema.ts';
import type { Point } from '../../../core/map/geometry.ts';
import type { GridMap } from '../../../core/map/grid-map.ts';
import { Planner } from '../../../core/planner/planner.ts';
import { countTerrains } from '../../../core/view/census.ts';
import { EXIT } from '../exit-status.ts';
import { withMap } from '../maps.ts';
import { checkOutput, jsonLine, writeOutput, type OutputFlags } from '../output.ts';
import { goalOf, startOf, type PointFlags } from '../query/points.ts';
import { rulesOf, type RuleFlags } from '../query/rules.ts';
import { tell } from '../terminal.ts';

interface Flags extends ImportOptions, PointFlags, RuleFlags, OutputFlags<'json' | 'csv' | 'geojson'> {
  readonly maxCost?: number;
  readonly bands?: number;
}

export async function run(path: string, flags: Flags): Promise<void> {
  const budgetFlag = flags.format === 'json' ? flags.bands && '--bands' : `--format ${flags.format}`;
  if (budgetFlag && (flags.maxCost === undefined || flags.to !== undefined)) {
    throw new InputError(`${budgetFlag} is for what lies within a budget: give --max-cost, and no --to`);
  }
  checkOutput(flags);
  await withMap(path, flags, async (source) => {
    const { map, cache } = source;
    const planner = new Planner(map, rulesOf(source, flags), { cache });
    const from = await startOf(source, flags);
    if (flags.to === undefined) {
      await writeOutput(flags, await area(map, planner, from, flags));
      if (!planner.connected(from, from)) tell(`${path}: the start is blocked, so nothing can be reached`);
      return;
    }
    const answer = reaches(planner, from, await goalOf(source, flags), flags.maxCost);
    await writeOutput(flags, jsonLine(answer));
    if (!answer.reachable) process.exitCode = EXIT.noRoute;
  });
}

function reaches(
  planner: Planner,
  from: Point,
  to: Point,
  maxCost?: number,
): { reachable: boolean; [detail: string]: unknown } {
  if (maxCost === undefined && planner.connected(from, to)) return { reachable: true, status: 'found', from, to };
  // Where there is no route this only names the cause, from the same regions, with no search.
  const { status, cost, optimal } = planner.route({ stops: [from, to] });
  return { reachable: cost !== null && cost <= (maxCost ?? Infinity), status, from, to, cost, maxCost, optimal };
}

async function area(map: GridMap, planner: Planner, from: Point, flags: Flags): Promise<Iterable<string>> {
  const { maxCost, bands = 4, format } = flags;
  const measured = (cells = 0): object => ({ cells, area: cells * map.cellSize ** 2 });
  if (maxCost === undefined) return jsonLine({ from, ...measured(countTerrains(planner.regions(from).grid)[1]) });
  const { grid, cells } = planner.reach(from, maxCost, bands);
  if (format !== 'json') {
    const { writeReach } = await import('../../../core/formats/reach.ts');
    return writeReach(map, grid, maxCost, bands, format);
  }
  const counts = countTerrains(grid);
  const byBand = Array.from({ length: bands }, (_, band) => ({
    maxCost: (maxCost * (band + 1)) / bands,
    ...measured(counts[band + 1]),
  }));
  return jsonLine({ from, maxCost, ...measured(cells), bands: byBand });
}
