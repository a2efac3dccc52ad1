// node set-up.ts FOLDER SIDE: fills the folder with a `Workload`, and prints that as JSON.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeFiles } from '../../../app/files/atomic.ts';
import { loadMap } from '../../../app/operations/load.ts';
import { createMapFile } from '../../../app/store/create.ts';
import { MAP_EXTENSIONS, writeMap } from '../../../core/formats/maps.ts';
import type { Point } from '../../../core/map/geometry.ts';
import { DEFAULT_PROFILE, DEFAULT_RULES, terrainCosts, type GridMap } from '../../../core/map/grid-map.ts';
import { Planner } from '../../../core/planner/planner.ts';
import * as inputs from '../support/inputs.ts';
import { foreignFiles } from './foreign-files.ts';
import { MAP_FORMATS, RULE_CHANGES, type Workload } from './workload.ts';

const POINTS = 12;
const [folder, side] = [process.argv[2], Number(process.argv[3])];

const everyPair = (points: readonly Point[]): inputs.Pair[] =>
  points.flatMap((from, index) => points.slice(0, index).map((to): inputs.Pair => [from, to]));

/** From the largest region under the strictest rules. */
async function connectedPoints(map: GridMap): Promise<Point[]> {
  const planner = new Planner(map, { ...DEFAULT_RULES, ...RULE_CHANGES.clearance });
  const candidates = await inputs.randomPoints(map.grid, 5 * POINTS, (point) => planner.connected(point, point));
  const regions = candidates.map((hub) => candidates.filter((point) => planner.connected(hub, point)));
  const [largest] = regions.sort((a, b) => b.length - a.length);
  const distance = ([from, to]: inputs.Pair): number => Math.hypot(to[0] - from[0], to[1] - from[1]);
  const [farthest] = everyPair(largest).sort((a, b) => distance(b) - distance(a));
  return [...new Set([...farthest, ...largest])].slice(0, POINTS);
}

function furnished(map: GridMap, points: Point[]): GridMap {
  const costs = terrainCosts(map.terrains, inputs.rulesWith(map.terrains, inputs.ZONED_COSTS));
  const route = { id: 'route', name: 'Across', colour: '#000000', visible: true, search: {} };
  return {
    ...map,
    world: { origin: [500_000, 6_000_000], yaw: 0, projection: '+proj=utm +zone=35 +datum=WGS84' },
    terrains: map.terrains.map((terrain) => ({ ...terrain, cost: terrain.cost && costs[terrain.id] })),
    places: points.map((at, index) => ({ id: `p${index}`, name: `Stop ${index}`, at })),
    routes: [{ ...route, profile: DEFAULT_PROFILE.id, stops: ['p0', 'p1'] }],
  };
}

async function writeSources(map: GridMap): Promise<Record<string, string>> {
  const sources: Record<string, string> = {};
  for (const format of MAP_FORMATS) {
    const name = `source${MAP_EXTENSIONS[format]}`;
    mkdirSync(join(folder, format));
    await writeFiles(join(folder, format), (await writeMap(map, name, format)).files);
    sources[format] = join(folder, format, name);
  }
  for (const [extension, content] of Object.entries(foreignFiles(map))) {
    sources[extension] = join(folder, `source.${extension}`);
    writeFileSync(sources[extension], content);
  }
  return sources;
}

const { map } = await loadMap(inputs.writeCity(folder, inputs.square(side)));
const points = await connectedPoints(map);
const city = furnished(map, points);
const workload: Workload = {
  folder,
  side,
  city: join(folder, 'city.gridway'),
  points,
  queries: inputs.writeQueries(join(folder, 'queries.csv'), everyPair(points)),
  sources: await writeSources(city),
};
createMapFile(workload.city, city);
console.log(JSON.stringify(workload));
