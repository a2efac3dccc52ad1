// Times the service's calls on the `Workload` given as JSON, and writes `Findings` to the file named next.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readSource } from '../../../app/files/source.ts';
import type { Edit } from '../../../core/edit/schema.ts';
import { readMap } from '../../../core/formats/maps.ts';
import type { Rules } from '../../../core/map/schema.ts';
import { Planner } from '../../../core/planner/planner.ts';
import * as inputs from '../support/inputs.ts';
import { measure } from '../support/measure.ts';
import { fetchOverview, freePoints, startService, wallOf } from '../support/service.ts';
import * as work from './workload.ts';

const workload: work.Workload = JSON.parse(process.argv[2]);
const { folder, side, runs, city, only } = workload;
const timings: work.Timings = {};

/** The peak is sampled, since the process's own would never fall again after one hungry call. */
async function time(name: string, call: (run: number) => Promise<unknown>, count = runs): Promise<void> {
  if (!new RegExp(only).test(name)) return;
  let peak = 0;
  const sample = (): number => (peak = Math.max(peak, process.memoryUsage.rss()));
  const sampler = setInterval(sample, 10);
  try {
    const { times } = await measure([...Array(count).keys()], call);
    timings[name] = { times, megabytes: sample() / 2 ** 20 };
  } finally {
    clearInterval(sampler);
  }
}

await time('start', async () => {
  await using fresh = startService(folder);
  await fresh.api.recentMaps({});
});
await using service = startService(folder);
const { api } = service;
let state = await api.openMap({ path: city });
await time('close, open and first picture', async () => {
  await api.closeMap({ map: state.id });
  state = await api.openMap({ path: state.path });
  await fetchOverview(api, state);
});
const map = state.id;
const rules = inputs.rulesWith(state.terrains, inputs.ZONED_COSTS);

async function timeFiles(): Promise<Record<string, string>> {
  const sources = work.writeForeignSources(workload);
  for (const format of work.MAP_FORMATS) {
    await time(`export ${format}`, () => api.exportMap({ map, format }));
    const { files } = await api.exportMap({ map, format });
    mkdirSync(join(folder, format));
    for (const { name, bytes } of files) writeFileSync(join(folder, format, name), bytes);
    sources[format] = join(folder, format, files[0].name);
  }
  for (const [format, path] of Object.entries(sources)) {
    await time(`import ${format}`, async () => api.closeMap({ map: (await api.openMap({ path })).id }));
  }
  for (const generate of work.GENERATORS) {
    const settings = { name: generate, ...inputs.square(side), cellSize: 1, generate };
    await time(`generate ${generate}`, async (seed) =>
      api.closeMap({ map: (await api.createMap({ ...settings, seed })).id }),
    );
  }
  await time('save a version', (run) => api.saveVersion({ map, name: `Version ${run}` }));
  await time('save a copy', () => api.saveCopy({ map, history: false }));
  return sources;
}

async function timeEdits(): Promise<void> {
  const [terrain, half] = [wallOf(state), side >> 1];
  const rect = { x: 3, y: 5, width: half, height: half };
  const edits: Record<string, (run: number) => Edit | Promise<Edit>> = {
    stroke: (run) => ({
      kind: 'paint',
      terrain,
      shape: { kind: 'stroke', points: points.slice(run % 10, (run % 10) + 2), size: 5, tip: 'round' },
    }),
    'whole-map fill': () => ({
      kind: 'paint',
      terrain,
      shape: { kind: 'rect', rect: { x: 0, y: 0, ...inputs.square(side) } },
    }),
    flood: () => ({ kind: 'flood', at: points[0], terrain }),
    replace: () => ({ kind: 'replace', from: state.terrains[0].id, to: terrain }),
    'copy and paste': async () => ({ kind: 'paste', at: [half, half], clip: await api.copy({ map, rect }) }),
    crop: () => ({ kind: 'resize', rect }),
    'resample coarser': () => ({ kind: 'resample', cellSize: 2.5 }),
    'resample finer': () => ({ kind: 'resample', cellSize: 0.5 }),
  };
  for (const [name, edit] of Object.entries(edits)) {
    await time(`${name}, then undo`, async (run) => {
      await api.edit({ map, label: name, edits: [await edit(run)] });
      await api.undo({ map });
    });
  }
}

async function timeRoutes(): Promise<void> {
  for (const [label, change] of Object.entries(work.RULE_CHANGES)) {
    const changed: Rules = { ...rules, ...change };
    for (const algorithm of ['hpa', 'auto'] as const) {
      await time(`prepare ${algorithm}, ${label}`, () => api.prepare({ map, rules: changed, algorithm }), 1);
    }
    for (const algorithm of work.ALGORITHMS) {
      const query = { map, rules: changed, search: { algorithm } };
      await time(`route ${algorithm}, ${label}`, (run) => api.plan({ ...query, stops: pairs[run % pairs.length] }));
    }
  }
  const query = { map, rules, stops: pairs[0] };
  await time('route, smoothed', () => api.plan({ ...query, search: { smooth: true } }));
  await time('route, with its search', () => api.plan({ ...query, search: { algorithm: 'astar' }, trace: true }));
  await time('compare', () => api.compare(query));
}

async function timeAnalyses(): Promise<void> {
  await time('matrix', () => api.matrix({ map, rules, points }));
  await time('order', () => api.orderStops({ map, rules, stops: points, roundTrip: true }));
  await time('reach', () => api.reach({ map, rules, from: points[0], maxCost: side / 2, bands: 4 }));
  await time('regions', () => api.regions({ map, rules }));
  await time('batch', () => api.batch({ map, rules, search: {}, queries }));
  await time('count terrains', () => api.countTerrains({ map }));
}

/** The largest set of the candidates that can reach one another under the strictest rules. */
async function connectedPoints(): Promise<work.Findings['points']> {
  const planner = new Planner((await readMap(readSource(city))).map, {
    ...rules,
    ...work.RULE_CHANGES.clearance,
  });
  const candidates = await freePoints(api, state, rules, 60);
  const groups = candidates.map((hub) => candidates.filter((point) => planner.connected(hub, point)));
  return groups.sort((a, b) => b.length - a.length)[0].slice(0, 16);
}

const points = await connectedPoints();
const pairs = inputs.inPairs(points);
const everyPair = points.flatMap((from, index) => points.slice(0, index).map((to): inputs.Pair => [from, to]));
const queries = inputs.writeQueries(join(folder, 'queries.csv'), everyPair);

const sources = await timeFiles();
await timeEdits();
await timeRoutes();
await timeAnalyses();
writeFileSync(process.argv[3], JSON.stringify({ timings, points, queries, sources } satisfies work.Findings));
