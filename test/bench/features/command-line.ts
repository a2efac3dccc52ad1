// Times commands from start to exit.
import { copyFileSync, existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { gridway } from '../support/processes.ts';
import { Stopwatch, type Effort, type Timings } from './stopwatch.ts';
import * as work from './workload.ts';

/** Under the folder GRIDWAY_MAPS. */
const REAL_FILES = [
  'geo/Helsinki.osm.pbf',
  'geo/monaco.osm.gz',
  'geo/edinburgh_roads.geojson',
  'geo/suzhou_buildings.json',
  'raster/hotel_L1.png',
  'raster/srtm_colorado.asc',
  'ros/nav2/warehouse.yaml',
];

const flagsOf = (change: object): string[] =>
  Object.entries(change).flatMap(([key, value]) => [`--${key.replace('turnCost', 'turn-cost')}`, String(value)]);

export async function timeCommands(workload: work.Workload, effort: Effort): Promise<Timings> {
  const { folder, side, city, points, queries, sources } = workload;
  const stopwatch = new Stopwatch(effort);
  const time = (name: string, args: string[], maxRuns?: number) => stopwatch.time(name, () => gridway(args), maxRuns);
  const [map, spare] = ['command.gridway', 'spare.gridway'].map((name) => join(folder, name));
  copyFileSync(city, map);

  for (const kind of work.GENERATORS) {
    await time(`generate ${kind}`, ['new', spare, '--size', `${side}x${side}`, '--generate', kind, '--force']);
  }
  for (const [format, path] of Object.entries(sources)) {
    await time(`import ${format}`, ['import', path, spare, '--force']);
  }
  for (const format of work.MAP_FORMATS) {
    await time(`export ${format}`, ['export', map, join(folder, basename(sources[format])), '--force']);
  }
  await time('info', ['info', map]);

  const ends = ['--from', points[0].join(), '--to', points[1].join()];
  await time('route on a .map', ['route', sources.map, ...ends]);
  for (const [label, change] of Object.entries(work.RULE_CHANGES)) {
    await time(`route, unprepared, ${label}`, ['route', map, ...flagsOf(change)]);
  }
  for (const name of ['hpa', 'auto']) await time(`prepare ${name}`, ['prepare', map, '--algorithm', name], 1);
  for (const name of work.ALGORITHMS) await time(`route ${name}`, ['route', map, '--algorithm', name]);
  for (const format of [...work.ROUTE_FORMATS, 'text']) {
    await time(`route as ${format}`, ['route', map, '--format', format]);
  }
  for (const command of ['compare', 'matrix', 'order']) await time(command, [command, map]);
  for (const format of ['json', ...work.REACH_FORMATS]) {
    const budget = ['--from', points[2].join(), '--max-cost', String(side / 2)];
    await time(`reach as ${format}`, ['reach', map, ...budget, '--format', format]);
  }
  await time('batch', ['batch', map, queries]);
  await time('edit', ['edit', map, '--rect', `0,0,${side >> 1},${side >> 1}`, '--terrain', '@'], 1);
  return stopwatch.timings;
}

export async function timeRealImports(maps: string, folder: string, effort: Effort): Promise<Timings> {
  const stopwatch = new Stopwatch(effort);
  for (const path of REAL_FILES.map((name) => join(maps, name)).filter((path) => existsSync(path))) {
    const args = ['import', path, join(folder, 'real.gridway'), '--force'];
    await stopwatch.time(`import ${basename(path)}`, () => gridway(args));
  }
  return stopwatch.timings;
}
