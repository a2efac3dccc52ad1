// Gridway against other JavaScript libraries, on one thread, on a city whose free cells all cost the same.
//   node test/bench/rivals.ts [--size 1024] [--queries 40] [--map FILE]
// Every route is walked by the tests' reference. All share one process, so each peak includes the rows above it.
import { parseArgs } from 'node:util';
import { readSource } from '../../app/files/source.ts';
import { readMap } from '../../core/formats/maps.ts';
import type { Point } from '../../core/map/geometry.ts';
import { DEFAULT_RULES } from '../../core/map/grid-map.ts';
import type { Rules } from '../../core/map/schema.ts';
import { Planner } from '../../core/planner/planner.ts';
import { Reference } from '../support/reference.ts';
import { CONTENDERS, type Solver } from './rivals/contenders.ts';
import * as inputs from './support/inputs.ts';
import { mean, sameCost, soFar, timed } from './support/measure.ts';
import { heading, note, report, verdict } from './support/report.ts';

const WARM_UP_MS = 1000;
const { values: options } = parseArgs({
  options: {
    size: { type: 'string', default: '1024' },
    queries: { type: 'string', default: '40' },
    map: { type: 'string' },
  },
});

function solve(solver: Solver, pair: inputs.Pair): { ms: number; points: readonly Point[] } {
  solver.reset?.();
  const began = performance.now();
  const points = solver.route(...pair);
  return { ms: performance.now() - began, points };
}

/** Infinity for a route that is missing, ends elsewhere or breaks the rules. */
function costOf(reference: Reference, [from, to]: inputs.Pair, points: readonly Point[]): number {
  const distinct = points.filter((point, index) => String(point) !== String(points[index - 1]));
  const joins = String(distinct[0]) === String(from) && String(distinct.at(-1)) === String(to);
  return joins ? reference.walk(distinct).cost : Infinity;
}

using folder = inputs.scratchFolder();
const path = options.map ?? inputs.writeCity(folder.path, inputs.square(Number(options.size)));
const { map } = await readMap(readSource(path));
const costs = map.terrains.map(({ id, cost }) => ({ terrain: id, cost: cost === null ? null : 1 }));

for (const neighbours of [8, 4] as const) {
  const rules: Rules = { ...DEFAULT_RULES, neighbours, costs };
  const reference = new Reference(map, rules);
  const judge = new Planner(map, rules);
  const count = Number(options.queries);
  const free = await inputs.randomPoints(map.grid, 8 * count, (point) => reference.costAt(...point) < Infinity);
  const connected = inputs.inPairs(free).filter((pair) => judge.connected(...pair));
  const [pairs, warmUp] = [connected.slice(0, count), connected.slice(count)];
  const cheapest = pairs.map((stops) => judge.route({ stops, algorithm: 'dijkstra' }).cost!);

  heading(`${neighbours} neighbours, ${map.grid.width}×${map.grid.height}, ${options.map ?? inputs.CITY_SOURCE}`);
  const means: { name: string; ours?: boolean; ms: number }[] = [];
  for (const contender of CONTENDERS.filter(({ only = neighbours }) => only === neighbours)) {
    const [preparing, solver] = await timed(() => contender.prepare(map, rules));
    const warm = performance.now() + WARM_UP_MS;
    for (let turn = 0; performance.now() < warm; turn++) solve(solver, warmUp[turn % warmUp.length]);
    const runs = pairs.map((pair) => solve(solver, pair));
    const walked = runs.map(({ points }, index) => costOf(reference, pairs[index], points));
    const illegal = walked.filter((cost) => cost === Infinity).length;
    const different = walked.filter((cost, index) => !sameCost(cost, cheapest[index])).length - illegal;
    const times = runs.map(({ ms }) => ms);
    report(
      contender.name,
      soFar(times),
      `prepared in ${preparing.toFixed(0)} ms; ${illegal} illegal, ${different} not cheapest`,
    );
    if (contender.ours && illegal + different > 0) process.exitCode = 1;
    means.push({ ...contender, ms: mean(times) });
  }
  const [best] = means.filter(({ ours }) => !ours).sort((a, b) => a.ms - b.ms);
  const lead = best.ms / means[0].ms;
  note(`auto against ${best.name}`, `${lead.toFixed(2)}× by total time  ${verdict('2×', lead >= 2)}`);
}
