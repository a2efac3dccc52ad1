import { writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { gridway } from '../support/processes.ts';
import * as work from './workload.ts';

const flagsOf = (change: object): string[] =>
  Object.entries(change).flatMap(([key, value]) => [`--${key.replace('turnCost', 'turn-cost')}`, String(value)]);

/** Times every command from start to exit. */
export function timeCommands({ folder, side, runs, city, only }: work.Workload, found: work.Findings): work.Timings {
  const timings: work.Timings = {};
  const time = (name: string, args: string[], count = runs): void => {
    if (new RegExp(only).test(name)) timings[name] = gridway(args, count);
  };
  const [map, spare, points] = ['command.gridway', 'spare.gridway', 'points.csv'].map((name) => join(folder, name));
  writeFileSync(points, ['name,x,y', ...found.points.map((at, index) => `Stop ${index},${at.join()}`)].join('\n'));
  gridway(['import', city, map]);

  for (const kind of work.GENERATORS) {
    time(`generate ${kind}`, ['new', spare, '--size', `${side}x${side}`, '--generate', kind, '--force']);
  }
  for (const [format, path] of Object.entries(found.sources))
    time(`import ${format}`, ['import', path, spare, '--force']);
  for (const format of work.MAP_FORMATS) {
    time(`export ${format}`, [
      'export',
      map,
      join(folder, basename(found.sources[format])),
      '--format',
      format,
      '--force',
    ]);
  }
  time('info', ['info', map]);

  const from = ['--from', found.points[0].join()];
  const ends = [...from, '--to', found.points[1].join()];
  time('route on a .map', ['route', city, ...ends]);
  for (const [label, change] of Object.entries(work.RULE_CHANGES)) {
    time(`route, unprepared, ${label}`, ['route', map, ...ends, ...flagsOf(change)]);
  }
  for (const algorithm of ['hpa', 'auto']) time(`prepare ${algorithm}`, ['prepare', map, '--algorithm', algorithm], 1);
  for (const algorithm of work.ALGORITHMS)
    time(`route ${algorithm}`, ['route', map, ...ends, '--algorithm', algorithm]);
  for (const format of ['csv', 'geojson', 'text'])
    time(`route as ${format}`, ['route', map, ...ends, '--format', format]);
  time('compare', ['compare', map, ...ends]);
  time('matrix', ['matrix', map, points]);
  time('order', ['order', map, points]);
  time('reach', ['reach', map, ...from, '--max-cost', String(side / 2)]);
  time('reach as geojson', ['reach', map, ...from, '--max-cost', String(side / 2), '--format', 'geojson']);
  time('batch', ['batch', map, found.queries]);
  // Only the first run would change anything.
  time('edit', ['edit', map, '--rect', `0,0,${side >> 1},${side >> 1}`, '--terrain', '@'], 1);
  return timings;
}
