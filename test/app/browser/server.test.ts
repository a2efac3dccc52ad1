import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { pack, unpack } from '../../../app/browser/wire.ts';
import { DEFAULT_RULES } from '../../../core/map/grid-map.ts';
import { connectSocket } from '../../../renderer/host/socket.ts';
import { gridway } from '../../support/app-cli.ts';
import { startServer, type TestServer } from '../../support/app-server.ts';

const MAP = 'S.#..\n..#.E\n.....\n';
const folder = mkdtempSync(join(tmpdir(), 'gridway-serve-'));
const [library, given, neighbour] = ['library', 'given.txt', 'neighbour.txt'].map((name) => join(folder, name));
let server: TestServer;
let url: URL;

beforeAll(async () => {
  for (const path of [given, neighbour]) writeFileSync(path, MAP);
  server = await startServer({ library, map: given });
  url = new URL(server.url);
});

afterAll(async () => {
  await server?.stop();
  rmSync(folder, { recursive: true, force: true });
});

/** Unlike `fetch`, this sends the path and headers just as they are given. */
async function ask(path, headers = {}, method = 'GET', body?: string | Uint8Array) {
  const asked = request({ host: url.hostname, port: url.port, path, method, headers, agent: false }).end(body);
  const [response] = await once(asked, 'response');
  return { status: response.statusCode, headers: response.headers, body: Buffer.concat(await response.toArray()) };
}

const upload = async (name, body) =>
  unpack((await ask(`${url.pathname}uploads/${name}`, { origin: url.origin }, 'PUT', body)).body);

async function openSocket(path = `${url.pathname}socket`, headers = { origin: url.origin }) {
  const socket = new WebSocket(`ws://${url.host}${path}`, { headers });
  await once(socket, 'open');
  return socket;
}

describe('admission', () => {
  test('the address is on the loopback interface, with a long token', () => {
    expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/[\w-]{32}\/$/);
  });

  test('the page is served under a strict policy', async () => {
    const { status, headers } = await ask(url.pathname);
    expect([status, headers['content-type']]).toEqual([200, 'text/html']);
    expect(headers['content-security-policy']).toMatch(/^default-src 'none'; script-src 'self';/);
    expect(headers['content-security-policy']).not.toMatch(/unsafe|\*/);
  });

  test('a missing or wrong token is refused', async () => {
    for (const path of [
      '/',
      `/${'a'.repeat(32)}/`,
      `${url.pathname.slice(0, -1)}a/`,
      `${url.pathname.slice(0, -2)}/`,
    ]) {
      expect((await ask(path)).status).toBe(403);
      await expect(openSocket(`${path}socket`)).rejects.toThrow('403');
    }
  });

  test('a foreign Origin or Host is refused, token or not', async () => {
    const foreign = [
      { origin: 'https://example.com' },
      { origin: 'null' },
      { origin: 'http://127.0.0.1' },
      { origin: url.origin, host: `example.com:${url.port}` },
      { origin: `http://example.com:${url.port}`, host: `example.com:${url.port}` },
    ];
    for (const headers of foreign) {
      expect((await ask(url.pathname, headers)).status).toBe(403);
      expect((await ask(`${url.pathname}uploads/a/b.txt`, headers, 'PUT', MAP)).status).toBe(403);
      await expect(openSocket(undefined, headers)).rejects.toThrow('403');
    }
    await expect(openSocket(undefined, {})).rejects.toThrow('403');
  });

  test('no address leads out of the page', async () => {
    for (const path of ['../package.json', '..%2f..%2fpackage.json', 'assets/../../../../package.json']) {
      expect((await ask(url.pathname + path)).status).toBe(404);
    }
  });

  test('a port that is taken gets one line', async () => {
    const { status, stderr } = await gridway(['serve', '--port', url.port, '--library', library]);
    expect([status, stderr]).toEqual([2, `gridway: cannot serve on port ${url.port} (EADDRINUSE): try --port 0\n`]);
  });
});

describe('files', () => {
  test('the given file and the library may be named, and nothing else', async () => {
    const { id: map, path } = await server.service.openMap({ path: given });
    expect((await server.service.openMap({ path })).width).toBe(5);

    symlinkSync(neighbour, join(library, 'link.txt'));
    writeFileSync(`${library}-next-door.txt`, MAP);
    const outside = [
      neighbour,
      `${library}/../neighbour.txt`,
      join(library, 'link.txt'),
      `${library}-next-door.txt`,
      'given.txt',
    ];
    for (const path of outside) {
      const calls = [
        () => server.service.openMap({ path }),
        () => server.service.previewImport({ path, options: {} }),
        () => server.service.importInto({ map, path, options: {} }),
        () => server.service.batch({ map, queries: path, rules: DEFAULT_RULES, search: {} }),
      ];
      for (const call of calls) await expect(call()).rejects.toThrow('not a file in the library');
    }
  });

  test('an upload can be opened, whatever its script', async () => {
    const { value: path } = await upload(`one/${encodeURIComponent('北京 #1.txt')}`, MAP);
    expect(await server.service.openMap({ path })).toMatchObject({ name: '北京 #1', width: 5, height: 3 });
  });

  test('an uploaded .gridway file is kept in the library, and replaces none', async () => {
    const made = join(folder, 'made.gridway');
    await gridway(['new', made, '--size', '7x4']);
    const [first, second] = [
      await upload('a/made.gridway', readFileSync(made)),
      await upload('b/made.gridway', readFileSync(made)),
    ];
    expect([first.value, second.value]).toEqual([join(library, 'made.gridway'), join(library, 'made 2.gridway')]);
  });

  test('a .gridway file whose upload is cut short never appears in the library', async () => {
    const headers = { origin: url.origin, 'content-length': 9000 };
    const sending = request(`${server.url}uploads/a/half.gridway`, { method: 'PUT', headers }).on('error', () => {});
    const written = () => readdirSync(library).filter((name) => name.endsWith('.part') || name.startsWith('half'));
    sending.write('SQLite format 3');
    await expect.poll(written).toHaveLength(1);
    sending.destroy();
    await expect.poll(written).toEqual([]);
  });

  test('an upload that is not a plain name, or is too large, is refused', async () => {
    const before = readdirSync(folder, { recursive: true });
    for (const name of ['a/..%2Fout.txt', 'a/..%5Cout.txt', '../out.txt', 'a/..', 'a/%00', 'a/%zz']) {
      expect(await upload(name, MAP)).toHaveProperty('error');
    }
    const huge = await ask(
      `${url.pathname}uploads/a/huge.map`,
      { origin: url.origin, 'content-length': 2 ** 32 },
      'PUT',
    );
    expect(unpack(huge.body).error.message).toMatch('up to 2 GB');
    expect(readdirSync(folder, { recursive: true })).toEqual(before);
  });
});

describe('messages', () => {
  test('what is not a call closes its own socket and no more', async () => {
    for (const message of ['text', Uint8Array.of(0xc1), pack(null), pack({ id: 1, name: 'undo' })]) {
      const socket = await openSocket();
      socket.send(message);
      expect((await once(socket, 'close'))[0]).toBe(1007);
    }
    expect(await server.service.recentMaps({})).toBeInstanceOf(Array);
  });

  test('an unknown call or a wrong argument is refused', async () => {
    await expect(server.service.constructor({})).rejects.toThrow();
    await expect(server.service.openMap({ path: [neighbour] })).rejects.toThrow(/path/);
    await expect(server.service.createMap({ name: 'a', width: 1e9, height: 1, cellSize: 1 })).rejects.toThrow(/width/);
  });

  test('typed arrays arrive as they were sent', () => {
    const message = {
      cells: Uint8Array.of(9, 1, 2).subarray(1),
      trace: Int32Array.of(7, -1, 2 ** 30).subarray(1),
      cost: Infinity,
    };
    expect(unpack(Buffer.from(pack(message)))).toStrictEqual(message);
  });

  test('a dropped connection fails the call under way, holds later ones, and comes back', async () => {
    const sockets = [];
    class Droppable extends WebSocket {
      constructor(address) {
        super(address, { origin: url.origin });
        sockets.push(this);
      }
    }
    const events = [];
    const { service, close } = connectSocket(server.url, (event) => events.push(event), Droppable);
    const { id: map } = await service.startMap({});
    const underWay = service.mapState({ map });
    sockets[0].terminate();
    await expect(underWay).rejects.toThrow('dropped');
    expect(await service.mapState({ map })).toMatchObject({ id: map });
    expect(events.filter(({ kind }) => kind === 'connection').map(({ connected }) => connected)).toEqual([false, true]);
    close();
  });
});
