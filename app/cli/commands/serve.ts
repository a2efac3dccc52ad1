import { accessSync, constants, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { InputError } from '../../../core/errors.ts';
import { serve } from '../../browser/server.ts';
import { onFile } from '../../files/errors.ts';
import { STOP_SIGNALS } from '../interrupt.ts';

export interface ServeFlags {
  readonly port?: number;
  readonly library?: string;
}

export async function run(map: string | undefined, flags: ServeFlags): Promise<void> {
  await serveUntilStopped(map, flags);
}

/** Prints the address and returns it. The server goes on until a signal ends it. */
export async function serveUntilStopped(map: string | undefined, { port, library }: ServeFlags): Promise<string> {
  if (map !== undefined) checkReadable(map);
  const host = await serve({ library: library ?? join(homedir(), 'Documents', 'Gridway'), startWith: map, port });
  // A terminal signals the whole group, and a launcher passes the signal on too.
  let closing: Promise<void> | undefined;
  for (const signal of STOP_SIGNALS) {
    process.on(signal, () => (closing ??= host.close().then(() => process.exit())));
  }
  console.log(host.url);
  return host.url;
}

function checkReadable(path: string): void {
  onFile(path, () => accessSync(path, constants.R_OK));
  if (statSync(path).isDirectory())
    throw new InputError(`${path}: is a folder; a folder of maps is given as --library`);
}
