import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { WebSocketServer } from 'ws';
import { InputError } from '../../core/errors.ts';
import { rendererFolder } from '../build/renderer-folder.ts';
import { startGuardedService, type WindowOptions } from '../window/guarded-service.ts';
import { outcomeOf } from '../window/outcome.ts';
import { loadPage } from '../window/page.ts';
import { admit } from './admission.ts';
import { answerCalls, send } from './socket.ts';
import { Uploads } from './uploads.ts';
import { pack } from './wire.ts';

export interface ServeOptions extends WindowOptions {
  /** 0 picks one. */
  readonly port?: number;
}

export interface BrowserHost {
  readonly url: string;
  close(): Promise<void>;
}

/** A browser keeps the page's settings by port, so the same one is used while it is free. */
const USUAL_PORT = 7419;
/** Room for the largest pasted text or block of cells. */
const MAX_MESSAGE_BYTES = 2 ** 28 + 2 ** 20;
const REFUSAL = 'Open Gridway at the address that it printed.\n';

export async function serve(options: ServeOptions): Promise<BrowserHost> {
  const page = loadPage(await rendererFolder());
  const token = randomBytes(24).toString('base64url');
  const uploads = new Uploads(options.library);
  const sockets = new WebSocketServer({ noServer: true, maxPayload: MAX_MESSAGE_BYTES });
  const server = createServer();
  const service = startGuardedService(options, (event) => {
    for (const socket of sockets.clients) send(socket, { event });
  });

  server.on('request', async (request: IncomingMessage, response: ServerResponse) => {
    const path = admit(request, token);
    if (path === null) return response.writeHead(403, { 'Content-Type': 'text/plain' }).end(REFUSAL);
    const file = page.get(path);
    if (file && request.method === 'GET') return response.writeHead(200, file.headers).end(file.bytes);
    const upload = request.method === 'PUT' && /^uploads\/([^/]+)\/([^/]+)$/.exec(path);
    if (!upload) return response.writeHead(404).end();
    const outcome = await outcomeOf(async () =>
      service.grant(await uploads.receive(upload[1], decodeURIComponent(upload[2]), request)),
    );
    return response.writeHead(200, { 'Content-Type': 'application/msgpack' }).end(pack(outcome));
  });

  server.on('upgrade', (request, connection, head) => {
    if (admit(request, token) === 'socket') {
      sockets.handleUpgrade(request, connection, head, (socket) => answerCalls(socket, service));
    } else {
      connection.on('error', () => connection.destroy());
      connection.end('HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n', () => connection.destroy());
    }
  });

  await listen(server, options.port).catch(async (error: unknown) => {
    await service.close();
    throw error;
  });
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/${token}/`,
    async close() {
      server.close();
      server.closeAllConnections();
      for (const socket of sockets.clients) socket.terminate();
      await service.close();
      await uploads.close();
    },
  };
}

async function listen(server: Server, port?: number): Promise<void> {
  try {
    await once(server.listen(port ?? USUAL_PORT, '127.0.0.1'), 'listening');
  } catch (error) {
    if (port === undefined) return listen(server, 0);
    throw new InputError(`cannot serve on port ${port} (${(error as NodeJS.ErrnoException).code}): try --port 0`);
  }
}
