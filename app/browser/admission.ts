import { timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';

/**
 * The path that a request asks for, after the token; null if the request is to be refused.
 * The token keeps out other programs and users, Origin other sites, and Host a site that rebinds its name to this machine.
 */
export function admit({ url = '', method, headers, socket }: IncomingMessage, token: string): string | null {
  const ownHosts = ['127.0.0.1', 'localhost'].map((name) => new URL(`http://${name}:${socket.localPort}`).host);
  if (!ownHosts.includes(headers.host ?? '')) return null;

  // Browsers leave Origin out only when they fetch a page or its parts.
  const mayLackOrigin = method === 'GET' && headers.upgrade === undefined;
  if (headers.origin === undefined ? !mayLackOrigin : headers.origin !== `http://${headers.host}`) return null;

  const expected = Buffer.from(`/${token}/`);
  const given = Buffer.from(url.slice(0, expected.length));
  if (given.length !== expected.length || !timingSafeEqual(given, expected)) return null;
  return url.slice(expected.length).split('?')[0];
}
