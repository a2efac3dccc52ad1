// Very large maps through the service, from import to painting across a route.
//   node test/bench/scale.ts [--map city|large-city|sparse] [--size 8192]
// `--size` is the side of the first city. The other maps keep their proportion to it; the targets are for the default.
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import type { Api, MapState } from '../../app/service/api.ts';
import type { Edit } from '../../core/edit/schema.ts';
import type { Algorithm, Rules } from '../../core/map/schema.ts';
import { everyStep } from '../../core/planner/steps.ts';
import type { RouteResult } from '../../core/planner/types.ts';
import * as inputs from './support/inputs.ts';
import { measure, peakMegabytes, soFar, timed, type Measurement } from './support/measure.ts';
import { gridway, runAlone } from './support/processes.ts';
import { heading, note, report, reportAgainst, verdict } from './support/report.ts';
import { fetchOverview, freePoints, groundOf, startService, wallOf } from './support/service.ts';

/** Sides in cells, and targets in milliseconds and megabytes. */
const MAPS = {
  city: { side: 8192, create: 2000, build: 8000, firstRoute: 1000, route: 8, stroke: 50, memory: 800 },
  'large-city': { side: 16_384, create: 8000, build: 30_000, firstRoute: 2000, route: 15, stroke: 80, memory: 2000 },
  sparse: { side: 100_000, create: 500, build: 5000, firstRoute: 2000, route: 100, stroke: 200, memory: 1000 },
};
const [ROUTES, STROKES, EXACT_ROUTES, BATCH_ROUTES] = [200, 40, 3, 6000];
const HPA = { algorithm: 'hpa' } as const;

const { values: options } = parseArgs({
  options: { size: { type: 'string', default: '8192' }, map: { type: 'string' } },
});
const shrink = Number(options.size) / MAPS.city.side;

/** Twenty different districts, cut from a city, and four walls half as long as the map. */
async function settle(api: Api, state: MapState, folder: string): Promise<MapState> {
  const side = Math.round(1024 * shrink);
  const city = await api.openMap({ path: inputs.writeCity(folder, { width: 5 * side, height: 4 * side }) });
  const corners = await inputs.randomPoints(inputs.square(state.width - side), 20, () => true);
  for (const [index, at] of corners.entries()) {
    const rect = { x: (index % 5) * side, y: Math.floor(index / 5) * side, ...inputs.square(side) };
    const clip = await api.copy({ map: city.id, rect });
    await api.edit({ map: state.id, label: 'District', edits: [{ kind: 'paste', at, clip }] });
  }
  await api.closeMap({ map: city.id });
  const tenths = (count: number): number => Math.round((count * state.width) / 10);
  const walls = [
    { x: tenths(3), y: tenths(1), width: 2, height: tenths(5) },
    { x: tenths(4), y: tenths(7), width: tenths(5), height: 2 },
    { x: tenths(4), y: tenths(2), width: tenths(5), height: 2 },
    { x: tenths(1), y: tenths(4), width: 2, height: tenths(5) },
  ];
  const edits = walls.map((rect): Edit => ({ kind: 'paint', shape: { kind: 'rect', rect }, terrain: wallOf(state) }));
  return api.edit({ map: state.id, label: 'Walls', edits });
}

/** Times the first `count` pairs that have a route. The others are answered without a search, which would flatter. */
async function timeRoutes(
  pairs: inputs.Pair[],
  count: number,
  plan: (stops: inputs.Pair) => Promise<RouteResult>,
): Promise<Measurement & { pairs: inputs.Pair[]; results: RouteResult[] }> {
  const found: { ms: number; stops: inputs.Pair; result: RouteResult }[] = [];
  for (const stops of pairs) {
    const [ms, result] = await timed(() => plan(stops));
    if (result.status === 'found' && found.push({ ms, stops, result }) === count) break;
  }
  const times = found.map(({ ms }) => ms);
  return { ...soFar(times), pairs: found.map(({ stops }) => stops), results: found.map(({ result }) => result) };
}

/** Each stroke crosses the middle of a route that is on show, and is timed until that route is planned again. */
async function timeStrokes(
  api: Api,
  state: MapState,
  rules: Rules,
  pairs: inputs.Pair[],
  terrain: number,
): Promise<number[]> {
  const times: number[] = [];
  for (const stops of pairs) {
    const query = { map: state.id, rules, stops, search: HPA };
    const { result } = await api.plan(query);
    if (result.status !== 'found') continue;
    const steps = everyStep(result.points);
    const [x, y] = steps[steps.length >> 1];
    const points = [-20, 20].map((offset) => [x + offset, y + offset / 2] as const);
    const edit: Edit = {
      kind: 'paint',
      shape: { kind: 'stroke', points, size: 5, tip: 'round' },
      terrain,
    };
    const [ms] = await timed(async () => {
      await api.edit({ map: state.id, label: 'Stroke', edits: [edit] });
      await api.plan(query);
    });
    if (times.push(ms) === STROKES) break;
  }
  return times;
}

function reportThreads(state: MapState, queries: string): void {
  const costs = Object.entries(inputs.ZONED_COSTS)
    .filter(([priced]) => state.terrains.some(({ symbol }) => symbol === priced))
    .flatMap((entry) => ['--cost', entry.join('=')]);
  const [one, two] = ['1', '2'].map((threads) =>
    gridway(['batch', state.path, queries, '--algorithm', 'hpa', '--threads', threads, ...costs]),
  );
  const gain = one.times[0] / two.times[0];
  // This process is large by now, and would be counted in its children's peaks.
  const seconds = [one, two].map(({ times }) => `${(times[0] / 1000).toFixed(2)} s`).join(' and ');
  note('Batch on one thread and on two', `${seconds}: ${gain.toFixed(2)}×  ${verdict('1.7×', gain >= 1.7)}`);
}

async function benchmark(name: keyof typeof MAPS): Promise<void> {
  using folder = inputs.scratchFolder();
  const target = MAPS[name];
  const size = inputs.square(target.side * shrink);
  heading(`${name}: ${size.width}², ${inputs.CITY_SOURCE}`);
  const source = name === 'sparse' ? null : inputs.writeCity(folder.path, size);

  let state: MapState, rules: Rules, pairs: inputs.Pair[], firstPair: inputs.Pair;
  const planner = (api: Api, algorithm: Algorithm) => async (stops: inputs.Pair) =>
    (await api.plan({ map: state.id, rules, stops, search: { algorithm } })).result;
  {
    await using service = startService(folder.path);
    const { api } = service;
    await api.recentMaps({});
    const created = await measure([source], (path) =>
      path ? api.openMap({ path }) : api.createMap({ name, ...size, cellSize: 1 }),
    );
    reportAgainst(source ? 'Import' : 'New', created, target.create);
    state = source ? created.results[0] : await settle(api, created.results[0], folder.path);
    rules = inputs.rulesWith(state.terrains, inputs.ZONED_COSTS);
    const built = await measure([state.id], (map) => api.prepare({ map, rules, ...HPA }));
    reportAgainst('First build of the hierarchy', built, target.build);
    pairs = inputs.inPairs(await freePoints(api, state, rules, 2 * BATCH_ROUTES));
    [firstPair] = (await timeRoutes(pairs, 1, planner(api, 'hpa'))).pairs;
  }
  {
    const began = performance.now();
    await using service = startService(folder.path);
    const { api } = service;
    state = await api.openMap({ path: state.path });
    const plan = planner(api, 'hpa');
    // The window asks for both at once.
    const firsts = [fetchOverview(api, state), plan(firstPair)];
    const [picture, route] = await Promise.all(firsts.map((first) => first.then(() => performance.now() - began)));
    reportAgainst('Reopen to first picture', soFar([picture]), 1000);
    reportAgainst('Reopen to first hpa route', soFar([route]), target.firstRoute);
    report('hpa route, just after reopening', await timeRoutes(pairs.slice(BATCH_ROUTES / 4), ROUTES / 4, plan));
    report('Preparing for auto', await measure([state.id], (map) => api.prepare({ map, rules, algorithm: 'auto' })));
    reportAgainst('hpa route', await timeRoutes(pairs.toReversed(), ROUTES, plan), target.route);
    // An edit that makes cells cheaper costs the landmarks, so erasing is the slower of the two.
    for (const [tool, terrain] of [
      ['Wall', wallOf(state)],
      ['Eraser', groundOf(state)],
    ] as const) {
      const times = await timeStrokes(api, state, rules, pairs, terrain);
      reportAgainst(`${tool} stroke to new route`, soFar(times), target.stroke, 0.95);
    }
    const peak = peakMegabytes();
    note('Peak memory', `${peak.toFixed(0)} MB  ${verdict(`${target.memory} MB`, peak <= target.memory)}`);
    const exact = await timeRoutes(pairs, EXACT_ROUTES, planner(api, 'auto'));
    report('auto route, after the strokes', exact, `${exact.results.filter(({ optimal }) => optimal).length} exact`);
  }
  if (name === 'city') reportThreads(state, inputs.writeQueries(join(folder.path, 'queries.csv'), pairs));
}

if (options.map === undefined) {
  for (const name of Object.keys(MAPS)) runAlone(import.meta.filename, ['--map', name, '--size', options.size]);
} else if (options.map in MAPS) {
  await benchmark(options.map as keyof typeof MAPS);
} else {
  throw new Error(`--map is one of ${Object.keys(MAPS).join(', ')}`);
}
