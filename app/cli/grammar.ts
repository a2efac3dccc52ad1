// Every command and its options. A command's code is loaded only when it runs, which keeps start-up short.
import { Option, type Command } from 'commander';
import type { MapFormat } from '../../core/formats/schema.ts';
import type { Algorithm } from '../../core/map/schema.ts';
import * as use from './options.ts';
import { integerIn, numberIn, rect, seed, size } from './values.ts';

export interface CommandCode {
  /** `run` takes the command's arguments in order, then its options. */
  readonly load: () => Promise<{ run: (...args: never[]) => Promise<void> }>;
  readonly options: readonly ((command: Command) => unknown)[];
}

const GENERATORS = ['city', 'maze', 'rooms', 'noise'];
const MAP_FORMATS: MapFormat[] = ['map', 'text', 'csv', 'png', 'ros', 'tmx', 'tmj'];
const PREPARABLE: Algorithm[] = ['hpa', 'auto', 'astar', 'jps'];
const routeOutput = use.output('json', 'csv', 'spreadsheet', 'geojson', 'gpx', 'text');

/** What runs where no command is named. */
export const OPEN: CommandCode = { load: () => import('./commands/open.ts'), options: [use.library] };

/** By usage. */
export const COMMANDS: Record<string, CommandCode & { readonly summary: string }> = {
  'serve [map]': {
    summary: 'serve the app to a browser on this machine, and print its address',
    load: () => import('./commands/serve.ts'),
    options: [(it) => it.option('--port <n>', '0 picks a free one', integerIn(0, 65_535)), use.library],
  },
  'new <out.gridway>': {
    summary: 'make a map',
    load: () => import('./commands/new.ts'),
    options: [
      (it) => it.requiredOption('--size <WxH>', 'in cells', size),
      (it) => it.addOption(use.choice('--generate <kind>', 'default: open ground', GENERATORS)),
      (it) => it.option('--seed <n>', 'for --generate (default: 1)', seed),
      use.cellSize,
      use.force,
    ],
  },
  'import <in> <out.gridway>': {
    summary: 'turn a file into a Gridway map',
    load: () => import('./commands/import.ts'),
    options: [use.importing, use.force],
  },
  'export <map> <out>': {
    summary: 'write a map in another format',
    load: () => import('./commands/export.ts'),
    options: [
      (it) => it.addOption(use.choice('--format <format>', 'default: by the extension', MAP_FORMATS)),
      use.importing,
      use.force,
    ],
  },
  'info <map>': {
    summary: "show a map's size, terrains, profiles, points and routes",
    load: () => import('./commands/info.ts'),
    options: [use.importing, use.output('text', 'json')],
  },
  'edit <map.gridway>': {
    summary: 'paint a rectangle, as a step that the app can undo',
    load: () => import('./commands/edit.ts'),
    options: [
      (it) => it.requiredOption('--rect <x,y,w,h>', 'in cells', rect),
      (it) => it.requiredOption('--terrain <terrain>', 'a name or a symbol'),
    ],
  },
  'prepare <map.gridway>': {
    summary: 'build and store what searches use',
    load: () => import('./commands/prepare.ts'),
    options: [
      (it) => it.addOption(use.choice('--algorithm <name>', 'the search', PREPARABLE).default('hpa')),
      use.threads,
      use.rules,
    ],
  },
  'route <map>': {
    summary: 'plan a route',
    load: () => import('./commands/route.ts'),
    options: [
      use.stops,
      (it) => it.addOption(new Option('--all', 'plan every saved route').conflicts(['from', 'to', 'via', 'route'])),
      use.rules,
      use.search,
      use.shape,
      use.importing,
      routeOutput,
      (it) => it.addOption(new Option('--show-searched', 'mark the searched cells').implies({ format: 'text' })),
    ],
  },
  'compare <map>': {
    summary: 'run every algorithm on one query',
    load: () => import('./commands/compare.ts'),
    options: [use.stops, use.rules, use.importing, use.output('text', 'json')],
  },
  'batch <map> <queries>': {
    summary: 'plan every pair in a .scen, or a CSV with from_x,from_y,to_x,to_y',
    load: () => import('./commands/batch.ts'),
    options: [use.many, use.shape, use.importing, use.output('csv', 'spreadsheet', 'json', 'jsonl')],
  },
  'matrix <map> [points]': {
    summary: "the costs between all points: a CSV with name,x,y, or the map's own",
    load: () => import('./commands/matrix.ts'),
    options: [use.many, use.importing, use.output('csv', 'spreadsheet', 'json')],
  },
  'order <map> [points]': {
    summary: 'the best order in which to visit points, from the first',
    load: () => import('./commands/order.ts'),
    options: [
      (it) => it.option('--round-trip', 'end at the first point', false),
      use.many,
      use.shape,
      use.importing,
      routeOutput,
    ],
  },
  'reach <map>': {
    summary: 'what can be reached from a point',
    load: () => import('./commands/reach.ts'),
    options: [
      (it) => it.option('--max-cost <c>', 'the budget', numberIn(1e-9, 1e18)),
      (it) => it.option('--bands <n>', 'equal bands of cost to part it into (default: 4)', integerIn(1, 32)),
      use.ends,
      use.rules,
      use.importing,
      use.output('json', 'csv', 'geojson'),
    ],
  },
};
