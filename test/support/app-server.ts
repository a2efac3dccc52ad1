// Starts `gridway serve`, and talks to its service as the page does.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { WebSocket } from 'ws';
import type { Api } from '../../app/service/api.ts';
import type { HostEvent } from '../../app/service/host.ts';
import { connectSocket } from '../../renderer/host/socket.ts';

export const ROOT = resolve(import.meta.dirname, '../..');
export const BIN = join(ROOT, 'app/bin/gridway.js');

export interface TestServer {
  url: string;
  pid: number;
  /** A connection of its own, beside any page's. */
  service: Api;
  events: HostEvent[];
  stop(signal?: NodeJS.Signals): Promise<void>;
}

export async function startServer(options: { library: string; map?: string; port?: string; bin?: string }) {
  const { library, map, port = '0', bin = BIN } = options;
  const args = [bin, 'serve', ...(map ? [map] : []), '--port', port, '--library', library];
  const child = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'] });
  const exited = once(child, 'exit');
  const { value: url = '' } = await createInterface(child.stdout)[Symbol.asyncIterator]().next();
  if (!url) throw new Error('gridway serve ended without printing its address');

  class PageSocket extends WebSocket {
    constructor(address: string) {
      super(address, { origin: new URL(url).origin });
    }
  }
  const events: HostEvent[] = [];
  const { service, close } = connectSocket(url, (event) => events.push(event), PageSocket);
  const server: TestServer = {
    url,
    pid: child.pid!,
    service,
    events,
    async stop(signal = 'SIGTERM') {
      close();
      child.kill(signal);
      await exited;
    },
  };
  return server;
}
