import { Command } from 'commander';
import { PACKAGE_ROOT } from '../build/layout.ts';
import { fs } from '../files/fs.ts';
import { COMMANDS, OPEN, type CommandCode } from './grammar.ts';
import { tell } from './terminal.ts';

const FOOTER = `
A map is a .gridway file, or any format that can be imported.
Exit status: 0 done, 1 no route, 2 bad usage or input.

Example:
  gridway new town.gridway --size 600x400
  gridway edit town.gridway --rect 300,0,2,350 --terrain wall
  gridway route town.gridway --from 10,10 --to 590,10 --format csv`;

/** Only the commands that `args` names get their options, since declaring them all slows every start. */
export function createProgram(args: readonly string[]): Command {
  const manifest = JSON.parse(fs.readFileSync(`${PACKAGE_ROOT}/package.json`, 'utf8')) as Record<string, string>;
  const program = new Command('gridway')
    .description(`${manifest.description}. With no command, it opens the app.`)
    .version(manifest.version)
    .argument('[map]', 'the map to open')
    .helpCommand(true)
    .enablePositionalOptions()
    .exitOverride()
    .configureOutput({ outputError: (message) => tell(message.replace(/^error/, 'gridway')) })
    .addHelpText('after', FOOTER);
  for (const [usage, code] of Object.entries(COMMANDS)) {
    const command = program.command(usage).description(code.summary);
    if (args.includes(command.name())) attach(command, code);
  }
  // Last, so that no command inherits the leniency: `open` tells a mistyped command from a map by itself.
  attach(program.allowExcessArguments().allowUnknownOption(), OPEN);
  return program;
}

function attach(command: Command, { load, options }: CommandCode): void {
  for (const addTo of options) addTo(command);
  command.action(async (...args: unknown[]) => (await load()).run(...(args as never[])));
}
