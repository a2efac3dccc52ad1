// node service.ts WORKLOAD EFFORT: times the calls that the app makes, and prints the `Timings`. All three are JSON.
import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { MapState } from '../../../app/service/api.ts';
import type { Edit } from '../../../core/edit/schema.ts';
import { DEFAULT_RULES } from '../../../core/map/grid-map.ts';
import { square } from '../support/inputs.ts';
import { timed } from '../support/measure.ts';
import { fetchOverview, startService, wallOf } from '../support/service.ts';
import { Stopwatch } from './stopwatch.ts';
import * as work from './workload.ts';

const { folder, side, city, points, queries, sources }: work.Workload = JSON.parse(process.argv[2]);
const stopwatch = new Stopwatch(JSON.parse(process.argv[3]));
const library = join(folder, 'library');
const path = join(folder, 'service.gridway');
copyFileSync(city, path);

interface Around {
  readonly before?: () => Promise<unknown>;
  readonly after?: () => Promise<unknown>;
  readonly maxRuns?: number;
}

/** The peak is sampled, since the process's own would never fall again after one hungry call. */
function time(name: string, call: () => Promise<unknown>, { before, after, maxRuns }: Around = {}): Promise<void> {
  const once = async () => {
    await before?.();
    let peak = 0;
    const sample = (): number => (peak = Math.max(peak, process.memoryUsage.rss()));
    const sampler = setInterval(sample, 10);
    const [ms] = await timed(call).finally(() => clearInterval(sampler));
    const megabytes = sample() / 2 ** 20;
    await after?.();
    return { times: [ms], megabytes };
  };
  return stopwatch.time(name, once, maxRuns);
}

await time('start, open, first picture and close', async () => {
  await using fresh = startService(library);
  await fetchOverview(fresh.api, await fresh.api.openMap({ path }));
});
await using service = startService(library);
const { api } = service;
const state = await api.openMap({ path });
const [map, rules, stops] = [state.id, DEFAULT_RULES, points.slice(0, 2)];
const undo = () => api.undo({ map });

async function timeFiles(): Promise<void> {
  const open = async () => fetchOverview(api, await api.openMap({ path }));
  await time('open and first picture', open, { before: () => api.closeMap({ map }) });
  await time('recent maps', () => api.recentMaps({}));
  const timeNewMap = (name: string, make: () => Promise<MapState>): Promise<void> => {
    let made: MapState;
    return time(name, async () => (made = await make()), { after: () => api.closeMap({ map: made.id }) });
  };
  for (const [format, source] of Object.entries(sources)) {
    await timeNewMap(`import ${format}`, () => api.openMap({ path: source }));
  }
  const text = readFileSync(sources.text, 'utf8');
  await timeNewMap('paste a text map', () => api.openText({ name: 'Pasted', text }));
  for (const generate of work.GENERATORS) {
    await timeNewMap(`generate ${generate}`, () =>
      api.createMap({ name: 'New', ...square(side), cellSize: 1, generate }),
    );
  }
  await time('preview an import', () => api.previewImport({ path: sources.png, options: {} }));
  await time('import into the open map', () => api.importInto({ map, path: sources.map, options: {} }), {
    after: undo,
  });
  for (const format of work.MAP_FORMATS) await time(`export ${format}`, () => api.exportMap({ map, format }));
}

async function timeEdits(): Promise<void> {
  const [terrain, half] = [wallOf(state), side >> 1];
  const rect = { x: 3, y: 5, width: half, height: half };
  const { id: version } = await api.saveVersion({ map, name: 'At first' });
  await time('copy a quarter', () => api.copy({ map, rect }));
  const edits: Record<string, Edit> = {
    stroke: { kind: 'paint', terrain, shape: { kind: 'stroke', points: stops, size: 5, tip: 'round' } },
    'whole-map fill': { kind: 'paint', terrain, shape: { kind: 'rect', rect: { x: 0, y: 0, ...square(side) } } },
    flood: { kind: 'flood', at: points[0], terrain },
    replace: { kind: 'replace', from: state.terrains[0].id, to: terrain },
    'paste a quarter': { kind: 'paste', at: [half, half], clip: await api.copy({ map, rect }) },
    crop: { kind: 'resize', rect },
    'resample coarser': { kind: 'resample', cellSize: 2.5 },
    'resample finer': { kind: 'resample', cellSize: 0.5 },
  };
  const apply = (label: string) => () => api.edit({ map, label, edits: [edits[label]] });
  for (const name of Object.keys(edits)) await time(`${name}, saved`, apply(name), { after: undo });
  for (const name of ['stroke', 'resample finer']) {
    await time(`undo ${name}`, undo, { before: apply(name) });
    await time(`redo ${name}`, () => api.redo({ map }), { before: () => apply(name)().then(undo), after: undo });
  }
  await time('save a version', () => api.saveVersion({ map, name: 'Another' }));
  await time('preview a version', () => api.previewVersion({ map, version }));
  await time('restore a version', () => api.restoreVersion({ map, version }), { before: apply('replace') });
  await time('save a copy', () => api.saveCopy({ map, history: false }));
  await time('save a copy with history', () => api.saveCopy({ map, history: true }));
}

async function timeRoutes(): Promise<void> {
  // The default rules come last, and so stay prepared for all that follows.
  for (const [label, change] of Object.entries(work.RULE_CHANGES).toReversed()) {
    const query = { map, rules: { ...rules, ...change }, stops };
    for (const algorithm of ['hpa', 'auto'] as const) {
      await time(`prepare ${algorithm}, ${label}`, () => api.prepare({ ...query, algorithm }), { maxRuns: 1 });
    }
    for (const algorithm of work.ALGORITHMS) {
      await time(`route ${algorithm}, ${label}`, () => api.plan({ ...query, search: { algorithm } }));
    }
  }
  const query = { map, rules, stops };
  await time('route, smoothed', () => api.plan({ ...query, search: { smooth: true } }));
  await time('route, seeded', () => api.plan({ ...query, search: { seed: 7 } }));
  await time('route, with its search', () => api.plan({ ...query, search: { algorithm: 'astar' }, trace: true }));
  await time('compare', () => api.compare(query));
  const routes = [state.routes[0].id];
  for (const format of work.ROUTE_FORMATS) {
    await time(`export a route as ${format}`, () => api.exportRoutes({ map, routes, format }));
  }
}

async function timeAnalyses(): Promise<void> {
  await time('matrix', () => api.matrix({ map, rules, points }));
  await time('export a matrix', () => api.exportMatrix({ map, rules, format: 'csv' }));
  await time('order', () => api.orderStops({ map, rules, stops: points, roundTrip: true }));
  await time('regions and their picture', async () => fetchOverview(api, state, await api.regions({ map, rules })));
  await time('count terrains', () => api.countTerrains({ map }));

  const reach = () => api.reach({ map, rules, from: points[2], maxCost: side / 2, bands: 4 });
  await time('reach and its picture', async () => fetchOverview(api, state, await reach()));
  const { id: layer } = await reach();
  for (const format of work.REACH_FORMATS) {
    await time(`export a reach as ${format}`, () => api.exportReach({ map, layer, format }));
  }

  let batch: string | undefined;
  const planBatch = async () => (batch = (await api.batch({ map, rules, search: {}, queries })).id);
  await time('batch', planBatch);
  const exportBatch = () => api.exportBatch({ map, batch: batch!, format: 'jsonl' });
  await time('export a batch', exportBatch, { before: async () => batch ?? planBatch() });
}

await timeFiles();
await timeEdits();
await timeRoutes();
await timeAnalyses();
console.log(JSON.stringify(stopwatch.timings));
