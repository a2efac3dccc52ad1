// The groups of options that commands share.
import { extname } from 'node:path';
import { Option, type Command } from 'commander';
import { InputError } from '../../core/errors.ts';
import { MAX_COST } from '../../core/map/limits.ts';
import type { Algorithm } from '../../core/map/schema.ts';
import { assignment, integerIn, numberIn, repeated, seed, terrainCost } from './values.ts';

const ALGORITHMS: Algorithm[] = ['auto', 'astar', 'dijkstra', 'jps', 'hpa', 'bfs', 'dfs'];

export function choice(flags: string, description: string, choices: readonly string[]): Option {
  return new Option(flags, description).choices(choices);
}

export function cellSize(command: Command): void {
  command.option('--cell-size <m>', 'metres a cell', numberIn(1e-6, 1e6));
}

export function importing(command: Command): void {
  cellSize(command.optionsGroup('Reading other formats:'));
  command
    .addOption(choice('--pixels <how>', "how a picture's pixels become terrains", ['threshold', 'colour']))
    .option('--threshold <grey>', 'grey levels below this, of 255, are walls', integerIn(0, 255))
    .option(
      '--assign <key=terrain[:cost]>',
      'make a colour, tag, tile or value this terrain; "gridway info" lists the keys (repeatable)',
      repeated(assignment),
    );
}

export function ends(command: Command): void {
  command
    .optionsGroup('Points (X,Y, or the name of a point on the map):')
    .option('--from <point>', 'the start')
    .option('--to <point>', 'the goal')
    .addOption(choice('--coordinates <kind>', 'what X,Y means (default: cells)', ['cells', 'world', 'lonlat']));
}

export function stops(command: Command): void {
  ends(command);
  command
    .option('--via <point>', 'a waypoint (repeatable)', repeated(String))
    .option('--route <name>', "take a saved route's stops, profile and search");
}

export function rules(command: Command): void {
  command
    .optionsGroup('Rules:')
    .option('--profile <name>', 'start from rules stored in the map')
    .option(
      '--cost <terrain=cost>',
      'cost per metre, or "blocked", by name or symbol (repeatable)',
      repeated(terrainCost),
    )
    .addOption(choice('--neighbours <n>', 'directions of travel (default: 8)', ['4', '8', '16', '32']))
    .addOption(choice('--corners <rule>', 'when a corner may be cut (default: never)', ['never', 'one', 'always']))
    .option('--turn-cost <n>', 'added at every change of direction', numberIn(0, MAX_COST))
    .option('--clearance <m>', 'metres to keep from blocked cells', numberIn(0, 1e9));
}

export function search(command: Command): void {
  command
    .optionsGroup('Search:')
    .addOption(choice('--algorithm <name>', 'default: auto, the fastest exact method', ALGORITHMS))
    .option('--weight <w>', 'let A* cost up to this many times the cheapest', numberIn(1, 1000))
    .option('--seed <n>', 'pick among equally cheap routes, repeatably', seed);
}

export function shape(command: Command): void {
  command
    .optionsGroup('Shape:')
    .option('--smooth', 'straight segments at any angle')
    .option('--cells', 'list every step, not only the turns');
}

export function threads(command: Command): void {
  command.optionsGroup('Options:').option('--threads <n>', 'default: one for each core', integerIn(1, 256));
}

/** For commands that plan many routes. */
export function many(command: Command): void {
  threads(command);
  rules(command);
  search(command);
}

export function force(command: Command): void {
  command.optionsGroup('Output:').option('--force', 'replace a file that exists', false);
}

/** The first of `formats` is the default. */
export function output(...formats: string[]): (command: Command) => void {
  return (command) => {
    command
      .optionsGroup('Output:')
      .addOption(choice('--format <format>', `default: by the extension of --output, else ${formats[0]}`, formats))
      .option('-o, --output <file>', 'write to a file, not to stdout')
      .hook('preAction', () => {
        if (command.getOptionValue('output') === '-') command.setOptionValue('output', undefined);
        const given = command.opts<{ format?: string; output?: string }>();
        command.setOptionValue('format', given.format ?? formatFor(given.output ?? '', formats));
      });
    force(command);
  };
}

/** Every format is text of some kind, so `.txt` suits any. Another extension would promise what the file is not. */
function formatFor(path: string, formats: readonly string[]): string {
  const extension = extname(path).slice(1).toLowerCase();
  const named = extension === 'txt' ? 'text' : extension;
  if (formats.includes(named)) return named;
  if (named === '' || named === 'text') return formats[0];
  throw new InputError(`${path}: this command writes no .${extension} files: give --format ${formats.join('|')}`);
}

export function library(command: Command): void {
  command.option('--library <dir>', 'the folder for new and imported maps (default: Documents/Gridway)');
}
