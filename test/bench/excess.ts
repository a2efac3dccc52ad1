// How much dearer hpa's routes are than the cheapest, on a weighted city, with and without a turn cost.
//   node test/bench/excess.ts [--size 8192] [--routes 30]
// The exact searches get far more memory than the app gives them: up to 3 GB.
import { parseArgs } from 'node:util';
import { loadMap } from '../../app/operations/load.ts';
import type { Algorithm } from '../../core/map/schema.ts';
import { Planner } from '../../core/planner/planner.ts';
import * as inputs from './support/inputs.ts';
import { measure } from './support/measure.ts';
import { heading, report, reportExcess } from './support/report.ts';

/** In per cent. */
const TARGETS = [
  { turnCost: 0, mean: 0.1, worst: 2 },
  { turnCost: 10, mean: 0.5, worst: 4 },
];

const { values: options } = parseArgs({
  options: { size: { type: 'string', default: '8192' }, routes: { type: 'string', default: '30' } },
});
using folder = inputs.scratchFolder();
const { map } = await loadMap(inputs.writeCity(folder.path, inputs.square(Number(options.size))));

for (const { turnCost, mean, worst } of TARGETS) {
  heading(`${map.grid.width}² city, ${inputs.CITY_SOURCE}, turn cost ${turnCost}`);
  const rules = { ...inputs.rulesWith(map.terrains, inputs.ZONED_COSTS), turnCost };
  const planner = new Planner(map, rules, { memoryBudget: 3 * 2 ** 30 });
  for (const job of planner.preparation('hpa').flat()) planner.perform(job);
  const count = Number(options.routes);
  const free = await inputs.randomPoints(map.grid, 4 * count, (point) => planner.connected(point, point));
  const pairs = inputs
    .inPairs(free)
    .filter((pair) => planner.connected(...pair))
    .slice(0, count);
  const plan = (algorithm: Algorithm) => measure(pairs, async (stops) => planner.route({ stops, algorithm }));
  const [near, exact] = [await plan('hpa'), await plan('auto')];
  report('hpa route', near);
  report('auto route, unprepared', exact);
  reportExcess(near.results, exact.results, mean, worst);
}
