import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import openInBrowser from 'open';
import { InputError } from '../../../core/errors.ts';
import { hasDisplay, runElectron } from '../desktop.ts';
import { tell } from '../terminal.ts';
import { serveUntilStopped, type ServeFlags } from './serve.ts';

export async function run(map: string | undefined, flags: ServeFlags, command: Command): Promise<void> {
  if (map !== undefined && !map.startsWith('-') && !existsSync(map))
    throw new InputError(`${map}: no such command or file; see gridway --help`);
  const option = command.args.find((word) => word.startsWith('-'));
  if (option) throw new InputError(`unknown option '${option}' with no command before it; see gridway --help`);
  if (command.args.length > 1) throw new InputError('the app opens one map at a time; see gridway --help');
  const obstacle = hasDisplay() ? await runElectron(map, flags.library) : 'there is no display';
  if (obstacle === null) return;
  tell(`gridway: ${obstacle}, so the app is served to your browser at this address:`);
  const url = await serveUntilStopped(map, flags);
  // The address is printed, so a machine that cannot open it by itself loses nothing.
  if (hasDisplay()) await openInBrowser(url).catch(() => {});
}
