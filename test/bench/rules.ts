// Demanding rules through the service: crossable buildings with a turn cost, unreachable goals, cancelling, a matrix.
//   node test/bench/rules.ts [--size 2000]
import assert from 'node:assert/strict';
import { parseArgs } from 'node:util';
import { readSource } from '../../app/files/source.ts';
import type { Api, MapState } from '../../app/service/api.ts';
import type { Edit } from '../../core/edit/schema.ts';
import { readMap } from '../../core/formats/maps.ts';
import { searchSchema, type Algorithm, type Rules } from '../../core/map/schema.ts';
import { Planner } from '../../core/planner/planner.ts';
import { UNWATCHED } from '../../core/task.ts';
import * as inputs from './support/inputs.ts';
import { measure, sameCost, soFar } from './support/measure.ts';
import { heading, report, reportAgainst, reportExcess } from './support/report.ts';
import { freePoints, startService, wallOf } from './support/service.ts';

const ROUTES = 30;
const { values: options } = parseArgs({ options: { size: { type: 'string', default: '2000' } } });
const width = Number(options.size);

const crossableRules = (state: MapState): Rules => ({
  ...inputs.rulesWith(state.terrains, { ...inputs.ZONED_COSTS, '@': 8 }),
  turnCost: 10,
});

async function prepare(api: Api, map: string, rules: Rules): Promise<void> {
  for (const algorithm of ['hpa', 'auto'] as const) {
    report(`Preparing for ${algorithm}`, await measure([algorithm], () => api.prepare({ map, rules, algorithm })));
  }
}

async function crossable(api: Api, state: MapState): Promise<void> {
  const rules = crossableRules(state);
  const map = state.id;
  await prepare(api, map, rules);
  const pairs = inputs.inPairs(await freePoints(api, state, rules, 2 * ROUTES));
  const routes = (algorithm: Algorithm) =>
    measure(pairs, async (stops) => (await api.plan({ map, rules, stops, search: { algorithm } })).result);
  const exact = await routes('auto');
  reportAgainst('Route with auto', exact, 300);
  const near = await routes('hpa');
  reportAgainst('Route with hpa', near, 20);
  reportExcess(near.results, exact.results, 0.5, 4);
}

/**
 * The service answers a cancelled call at once, which says nothing of the search. That stops at its next checkpoint,
 * so what counts is the longest stretch without one.
 */
async function cancelling(api: Api, state: MapState, source: string): Promise<void> {
  const { map } = await readMap(readSource(source));
  const rules = crossableRules(state);
  const pairs = inputs.inPairs(await freePoints(api, state, rules, 6));
  for (const algorithm of searchSchema.shape.algorithm.unwrap().options) {
    const planner = new Planner(map, rules);
    const longest = pairs.map((stops) => {
      let [last, gap] = [performance.now(), 0];
      const checkpoint = (): void => {
        gap = Math.max(gap, performance.now() - last);
        last = performance.now();
      };
      planner.route({ stops, algorithm }, { ...UNWATCHED, checkpoint });
      checkpoint();
      return gap;
    });
    reportAgainst(`Longest wait to cancel ${algorithm}`, soFar(longest), 100, 0.95);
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
  [{ width, height: Math.round(width / 2) }, [crossable, unreachable, cancelling]],
  [inputs.square(width * 0.512), [matrix]],
] as const) {
  heading(`${size.width}×${size.height} city, ${inputs.CITY_SOURCE}`);
  await using service = startService(folder.path);
  const path = inputs.writeCity(folder.path, size);
  const state = await service.api.openMap({ path });
  for (const part of parts) await part(service.api, state, path);
}
