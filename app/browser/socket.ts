import type { WebSocket } from 'ws';
import { z } from 'zod';
import type { GuardedService } from '../window/guarded-service.ts';
import { outcomeOf } from '../window/outcome.ts';
import { callSchema, type ServerMessage } from '../window/protocol.ts';
import { pack, unpack } from './wire.ts';

const requestSchema = callSchema.extend({ id: z.int() });

/** The WebSocket close code for a message that makes no sense. */
const INVALID_PAYLOAD = 1007;

export function answerCalls(socket: WebSocket, service: GuardedService): void {
  // `ws` has already closed a socket that broke the protocol; unheard, its error would end the server.
  socket.on('error', () => {});
  socket.on('message', async (bytes: Buffer) => {
    const request = await outcomeOf(() => requestSchema.parse(unpack(bytes)));
    if ('error' in request) return socket.close(INVALID_PAYLOAD, 'Not a call');
    const { id, name, args } = request.value;
    send(socket, { id, outcome: await outcomeOf(() => service.call(name, args)) });
  });
}

export function send(socket: WebSocket, message: ServerMessage): void {
  socket.send(pack(message));
}
