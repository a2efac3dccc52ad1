import ReconnectingWebSocket from 'partysocket/ws';
import { pack, unpack } from '../../app/browser/wire.ts';
import type { Api } from '../../app/service/api.ts';
import type { HostEvent } from '../../app/service/host.ts';
import type { Outcome, ServerMessage } from '../../app/window/protocol.ts';
import { remoteService } from './calls.ts';

const DROPPED: Outcome = {
  error: {
    name: 'ConnectionError',
    message: 'The connection to Gridway dropped: check that your last change is there',
  },
};

/**
 * The service behind the page at `pageUrl`. Calls made while the line is down wait for it.
 * Calls under way when it drops fail, because sending one again might apply an edit twice.
 */
export function connectSocket(
  pageUrl: string,
  emit: (event: HostEvent) => void,
  Socket: unknown = WebSocket,
): { service: Api; close: () => void } {
  const url = new URL('socket', pageUrl.replace(/^http/, 'ws')).href;
  const socket = new ReconnectingWebSocket(url, [], {
    WebSocket: Socket,
    minReconnectionDelay: 200,
    maxReconnectionDelay: 2000,
    connectionTimeout: 30_000,
  });
  socket.binaryType = 'arraybuffer';
  const waiting = new Map<number, (outcome: Outcome) => void>();
  let lastId = 0;
  let state: 'opening' | 'open' | 'down' = 'opening';

  socket.onopen = () => {
    if (state === 'down') emit({ kind: 'connection', connected: true });
    state = 'open';
  };
  socket.onclose = () => {
    if (state === 'open') {
      for (const settle of waiting.values()) settle(DROPPED);
      waiting.clear();
    }
    if (state !== 'down') emit({ kind: 'connection', connected: false });
    state = 'down';
  };
  socket.onmessage = ({ data }) => {
    const message = unpack(data as ArrayBuffer) as ServerMessage;
    if ('event' in message) return emit(message.event);
    waiting.get(message.id)?.(message.outcome);
    waiting.delete(message.id);
  };

  const call = (name: string, args: unknown): Promise<Outcome> =>
    new Promise((settle) => {
      waiting.set(++lastId, settle);
      socket.send(pack({ id: lastId, name, args }));
    });
  return { service: remoteService(call), close: () => socket.close() };
}
