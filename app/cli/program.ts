// The grammar of the command line. A command's code is loaded only when it runs, which keeps start-up short.
import { createRequire } from 'node:module';
import { Command, Option } from 'commander';
import { PACKAGE_ROOT } from '../build/layout.ts';
import * as use from './options.ts';
import { tell } from './terminal.ts';
import { integerIn, numberIn, rect, seed, size } from './values.ts';

/** `run` takes the command's arguments in order, then its options. */
type Loader = () => Promise<{ run: (...args: never[]) => Promise<void> }>;
type OptionGroup = (command: Command) => unknown;

const ROUTE_FORMATS = ['json', 'csv', 'spreadsheet', 'geojson', 'gpx', 'text'];

const FOOTER = `
A map is a .gridway file, or any format that can be imported.
Exit status: 0 done, 1 no route, 2 bad usage or input.

Example:
  gridway new town.gridway --size 600x400 --generate city
  gridway route town.gridway --from 10,10 --to 590,390 --format csv`;

export function createProgram(): Command {
  const { version, description } = createRequire(import.meta.url)(`${PACKAGE_ROOT}/package.json`) as Record<
    string,
    string
  >;
  const program = new Command('gridway')
    .description(`${description}. With no command, it opens the app.`)
    .version(version)
    .argument('[map]', 'the map to open')
    .helpCommand(true)
    .enablePositionalOptions()
    .exitOverride()
    .configureOutput({ outputError: (message) => tell(message.replace(/^error/, 'gridway')) })
    .addHelpText('after', FOOTER);
  const define = (usage: string, summary: string, load: Loader, groups: OptionGroup[]): void =>
    attach(program.command(usage).description(summary), load, groups);

  define(
    'serve [map]',
    'serve the app to a browser on this machine, and print its address',
    () => import('./commands/serve.ts'),
    [(command) => command.option('--port <n>', '0 picks a free one', integerIn(0, 65_535)), use.library],
  );
  define('new <out.gridway>', 'make a map', () => import('./commands/new.ts'), [
    (command) =>
      command
        .requiredOption('--size <WxH>', 'in cells', size)
        .addOption(use.choice('--generate <kind>', 'default: open ground', ['city', 'maze', 'rooms', 'noise']))
        .option('--seed <n>', 'for --generate', seed, 1),
    use.cellSize,
    use.force,
  ]);
  define('import <in> <out.gridway>', 'turn a file into a Gridway map', () => import('./commands/import.ts'), [
    use.importing,
    use.force,
  ]);
  define('export <map> <out>', 'write a map in another format', () => import('./commands/export.ts'), [
    (command) =>
      command.addOption(
        use.choice('--format <format>', 'default: by the extension', [
          'map',
          'text',
          'csv',
          'png',
          'ros',
          'tmx',
          'tmj',
        ]),
      ),
    use.importing,
    use.force,
  ]);
  define('info <map>', "show a map's size, terrains, profiles, points and routes", () => import('./commands/info.ts'), [
    use.importing,
    use.output('text', 'json'),
  ]);
  define(
    'edit <map.gridway>',
    'paint a rectangle, as a step that the app can undo',
    () => import('./commands/edit.ts'),
    [
      (command) =>
        command
          .requiredOption('--rect <x,y,w,h>', 'in cells', rect)
          .requiredOption('--terrain <terrain>', 'a name or a symbol'),
    ],
  );
  define('prepare <map.gridway>', 'build and store what searches use', () => import('./commands/prepare.ts'), [
    (command) =>
      command.addOption(use.choice('--algorithm <name>', 'the search to prepare for', use.ALGORITHMS).default('hpa')),
    use.threads,
    use.rules,
  ]);
  define('route <map>', 'plan a route', () => import('./commands/route.ts'), [
    use.stops,
    (command) =>
      command.addOption(new Option('--all', 'plan every saved route').conflicts(['from', 'to', 'via', 'route'])),
    use.rules,
    use.search,
    use.shape,
    use.importing,
    use.output(...ROUTE_FORMATS),
    (command) =>
      command.addOption(new Option('--show-searched', 'mark the searched cells in text').implies({ format: 'text' })),
  ]);
  define('compare <map>', 'run every algorithm on one query', () => import('./commands/compare.ts'), [
    use.stops,
    use.rules,
    use.importing,
    use.output('text', 'json'),
  ]);
  define(
    'batch <map> <queries>',
    'plan every pair in a .scen, or a CSV with from_x,from_y,to_x,to_y',
    () => import('./commands/batch.ts'),
    [use.threads, use.rules, use.search, use.shape, use.importing, use.output('csv', 'spreadsheet', 'json', 'jsonl')],
  );
  define(
    'matrix <map> [points]',
    "the costs between all points: a CSV with name,x,y, or the map's own",
    () => import('./commands/matrix.ts'),
    [use.threads, use.rules, use.search, use.importing, use.output('csv', 'spreadsheet', 'json')],
  );
  define(
    'order <map> [points]',
    'the best order in which to visit points, from the first',
    () => import('./commands/order.ts'),
    [
      (command) => command.option('--round-trip', 'end at the first point', false),
      use.threads,
      use.rules,
      use.search,
      use.shape,
      use.importing,
      use.output(...ROUTE_FORMATS),
    ],
  );
  define('reach <map>', 'what can be reached from a point', () => import('./commands/reach.ts'), [
    (command) =>
      command
        .option('--max-cost <c>', 'the budget', numberIn(1e-9, 1e18))
        .option('--bands <n>', 'equal bands of cost to part it into', integerIn(1, 32), 4),
    use.ends,
    use.rules,
    use.importing,
    use.output('json', 'csv', 'geojson'),
  ]);

  // Last, so that no command inherits it: `open` tells a mistyped command from a map by itself.
  attach(program.allowExcessArguments(), () => import('./commands/open.ts'), [use.library]);
  return program;
}

function attach(command: Command, load: Loader, groups: OptionGroup[]): void {
  for (const addTo of groups) addTo(command);
  command.action(async (...args: unknown[]) => (await load()).run(...(args as never[])));
}
