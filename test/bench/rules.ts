// Demanding rules through the service: crossable buildings with a turn cost, unreachable goals, cancelling, a matrix.
//   node test/bench/rules.ts [--size 2000]
import assert from 'node:assert/strict';
import { setTimeout } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import type { Api, MapState } from '../../app/service/api.ts';
import type { Edit } from '../../core/edit/schema.ts';
import { searchSchema, type Algorithm, type Rules } from '../../core/map/schema.ts';
import * as inputs from './support/inputs.ts';
import { mean, measure, sameCost, soFar, timed } from './support/measure.ts';
import { heading, note, report, reportAgainst, verdict } from './support/report.ts';
import { freePoints, startService, wallOf } from './support/service.ts';

const ROUTES = 30;
const { values: options } = parseArgs({ options: { size: { type: 'string', default: '2000' } } });
const width = Number(options.size);

async function prepare(api: Api, map: string, rules: Rules): Promise<void> {
  for (const algorithm of ['hpa', 'auto'] as const) {
    report(`Preparing for ${algorithm}`, await measure([algorithm], () => api.prepare({ map, rules, algorithm })));
  }
}

async function crossable(api: Api, state: MapState): Promise<void> {
  const rules = { ...inputs.rulesWith(state.terrains, { ...inputs.ZONED_COSTS, '@': 8 }), turnCost: 10 };
  const map = state.id;
  await prepare(api, map, rules);
  const pairs = inputs.inPairs(await freePoints(api, state, rules, 2 * ROUTES));
  const routes = (algorithm: Algorithm) =>
    measure(pairs, async (stops) => (await api.plan({ map, rules, stops, search: { algorithm } })).result);
  const exact = await routes('auto');
  reportAgainst('Route with auto', exact, 300);
  const near = await routes('hpa');
  reportAgainst('Route with hpa', near, 20);
  const excesses = exact.results.flatMap(({ cost, optimal }, index) =>
    cost && optimal ? [100 * ((near.results[index].cost ?? Infinity) / cost - 1)] : [],
  );
  const [average, worst] = [mean(excesses), Math.max(...excesses)];
  const figures = `mean ${average.toFixed(3)}%, worst ${worst.toFixed(3)}%`;
  note(
    `Excess of hpa, ${excesses.length} routes`,
    `${figures}  ${verdict('0.5% and 4%', average <= 0.5 && worst <= 4)}`,
  );

  // Many stops make even the fastest search last long enough to be cancelled.
  const stops = Array.from({ length: 10 }, () => pairs.flat()).flat();
  for (const algorithm of searchSchema.shape.algorithm.unwrap().options) {
    const times: number[] = [];
    for (const delay of [20, 50, 90]) {
      const ended = api.plan({ map, rules, stops, search: { algorithm }, job: 'long' }).catch((error: Error) => error);
      await setTimeout(delay);
      const [ms, [outcome]] = await timed(() => Promise.all([ended, api.cancel({ job: 'long' })]));
      if (!(outcome instanceof Error)) continue;
      assert.equal(outcome.name, 'CancelledError', outcome.message);
      times.push(ms);
    }
    if (times.length > 0) reportAgainst(`Cancelling ${algorithm}`, soFar(times), 100, 0.95);
    else note(`Cancelling ${algorithm}`, 'it finished first');
  }
}

async function unreachable(api: Api, state: MapState): Promise<void> {
  const map = state.id;
  const yard = (inset: number, terrain: number): Edit => ({
    kind: 'paint',
    shape: { kind: 'rect', rect: { x: 50 + inset, y: 50 + inset, ...inputs.square(21 - 2 * inset) } },
    terrain,
  });
  await api.edit({ map, label: 'Yard', edits: [yard(0, wallOf(state)), yard(2, state.terrains[0].id)] });
  const rules = { ...inputs.rulesWith(state.terrains, inputs.ZONED_COSTS), turnCost: 10 };
  await api.prepare({ map, rules, algorithm: 'hpa' });
  const starts = await freePoints(api, state, rules, 100);
  const asked = await measure(starts, (from) => api.plan({ map, rules, stops: [from, [60, 60]], search: {} }));
  const refusals = asked.results.filter(({ result }) => result.status === 'unreachable');
  assert.ok(refusals.length > starts.length / 2, 'The yard should be cut off');
  reportAgainst('Unreachable goal, in the planner', soFar(refusals.map(({ result }) => result.stats.searchMs)), 1);
  report('Unreachable goal, the whole call', asked);
}

async function matrix(api: Api, state: MapState): Promise<void> {
  const [map, rules] = [state.id, inputs.rulesWith(state.terrains, inputs.ZONED_COSTS)];
  const points = await freePoints(api, state, rules, 50);
  const measured = await measure([points], () => api.matrix({ map, rules, points }));
  reportAgainst('Exact matrix of 50 points, unprepared', measured, 3000);
  const [{ costs, optimal }] = measured.results;
  assert.ok(optimal, 'The matrix should be exact');
  for (const [from, start] of points.entries()) {
    const to = (7 * from + 3) % points.length;
    const { result } = await api.plan({ map, rules, stops: [start, points[to]], search: {} });
    assert.ok(sameCost(costs[from][to], result.cost), `The matrix differs from the route from ${from} to ${to}`);
  }
}

using folder = inputs.scratchFolder();
for (const [size, parts] of [
  [{ width, height: Math.round(width / 2) }, [crossable, unreachable]],
  [inputs.square(width * 0.512), [matrix]],
] as const) {
  heading(`${size.width}×${size.height} city, ${inputs.CITY_SOURCE}`);
  await using service = startService(folder.path);
  const state = await service.api.openMap({ path: inputs.writeCity(folder.path, size) });
  for (const part of parts) await part(service.api, state);
}
