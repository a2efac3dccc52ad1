import Database from 'better-sqlite3';
import {
  chmodSync,
  copyFileSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { editFile } from '../../../app/operations/edits.ts';
import { compress, packDocument } from '../../../app/store/compression.ts';
import { createMapFile } from '../../../app/store/create.ts';
import { MapFile } from '../../../app/store/map-file.ts';
import { InputError } from '../../../core/errors.ts';
import { scratchFolder } from '../../support/app-cli.ts';
import { cellsOf, contentOf, paintRect, ROAD, seededIntegers, townMap, WALL } from '../../support/service-maps.ts';
import { contentAt, openFile, sql, storedMap } from '../../support/service.ts';

test('a map reads back as it was saved, and reading leaves the file as it is', () => {
  const map = { ...townMap(), name: `北京'); DROP TABLE map; --`, cellSize: 0.05 };
  const path = storedMap(map);
  const bytes = readFileSync(path);
  for (const access of ['read', 'write'] as const) {
    const file = openFile(path, access);
    expect(contentOf(file.map)).toEqual(contentOf(map));
    file.close();
  }
  expect(readFileSync(path).equals(bytes)).toBe(true);
  expect(() => createMapFile(path, map)).toThrow('already exists');
});

test('an open file is the only file, and a copy of it holds every edit', () => {
  const path = storedMap();
  const file = openFile(path);
  editFile(file, 'Wall', [paintRect(250, 0, 20, 300)]);
  expect(readdirSync(dirname(path))).toEqual(['town.gridway']);
  const copy = join(scratchFolder(), 'copy.gridway');
  copyFileSync(path, copy);
  expect(contentAt(copy)).toEqual(contentOf(file.map));
});

test('two writers build on each other, in one history', () => {
  const path = storedMap();
  const [first, second] = [openFile(path), openFile(path)];
  editFile(first, 'First', [paintRect(0, 0, 1, 1, WALL)]);
  editFile(second, 'Second', [paintRect(1, 0, 1, 1, ROAD)]);
  first.refresh();
  expect([...cellsOf(first.map).subarray(0, 3)]).toEqual([WALL, ROAD, 0]);
  first.travel('undo');
  second.travel('undo');
  expect(contentAt(path)).toEqual(contentOf(townMap()));
});

test('a backup that is copied over the open file is taken as the latest change', () => {
  const path = storedMap();
  const backup = readFileSync(path);
  const file = openFile(path);
  editFile(file, 'Wall', [paintRect(0, 0, 9, 9)]);
  writeFileSync(path, backup);
  file.refresh();
  expect(contentOf(file.map)).toEqual(contentOf(townMap()));
  expect([file.revision, file.nextStep('undo')]).toEqual([2, null]);
});

describe('is refused and left untouched', () => {
  const cases: Record<string, [spoil: (path: string) => void, message: string]> = {
    'a text file': [(path) => writeFileSync(path, 'type octile\n'), 'not a Gridway map'],
    'an empty file': [(path) => writeFileSync(path, ''), 'not a Gridway map'],
    "another program's database": [
      (path) => {
        rmSync(path);
        new Database(path).exec('PRAGMA journal_mode = WAL; CREATE TABLE notes (text)').close();
      },
      'not a Gridway map',
    ],
    'a newer format': [(path) => sql(path, 'PRAGMA user_version = 2'), 'newer Gridway'],
    'a truncated file': [(path) => truncateSync(path, 20_000), 'damaged'],
    'a missing table': [(path) => sql(path, 'DROP TABLE history'), 'damaged'],
    'a trigger': [
      (path) => sql(path, 'CREATE TRIGGER t AFTER UPDATE ON map BEGIN DELETE FROM chunks; END'),
      'triggers',
    ],
    'a gap in the index': [(path) => sql(path, 'DELETE FROM chunk_rows WHERE row = 1'), 'chunk index'],
    'a size past the limit': [
      (path) => sql(path, 'UPDATE map SET details = ?', packDocument({ ...contentOf(townMap()), width: 1e9 })),
      "map's details",
    ],
  };
  test.each(Object.keys(cases))('%s', (name) => {
    const [spoil, message] = cases[name];
    const path = storedMap();
    spoil(path);
    const bytes = readFileSync(path);
    expect(() => new MapFile(path, 'write')).toThrow(new RegExp(`^${RegExp.escape(path)}: .*${message}`));
    expect(readFileSync(path).equals(bytes)).toBe(true);
    expect(readdirSync(dirname(path))).toEqual(['town.gridway']);
  });
});

test.each([
  ['missing', 'DELETE FROM chunks WHERE rowid = 1', []],
  ['cut short', 'UPDATE chunks SET cells = substr(cells, 1, 40) WHERE rowid = 1', []],
  ['replaced by open ground', 'UPDATE chunks SET cells = ? WHERE rowid = 1', [compress(new Uint8Array(65_536))]],
])('a chunk that is %s is an error when it is read, and only then', (_, statement, parameters) => {
  const path = storedMap();
  sql(path, statement, ...parameters);
  const { grid } = openFile(path).map;
  expect(grid.get(600, 100)).toBe(townMap().grid.get(600, 100));
  expect(() => grid.get(0, 0)).toThrow(/damaged: chunk/);
});

test('a flipped bit anywhere gives the same map or a clear error', () => {
  const path = storedMap(townMap(300, 270));
  const [bytes, expected, random] = [readFileSync(path), contentOf(townMap(300, 270)), seededIntegers(5)];
  const used = [...bytes.keys()].filter((at) => bytes[at] !== 0);
  let refused = 0;
  for (let round = 0; round < 300; round++) {
    const spoilt = Buffer.from(bytes);
    spoilt[used[random(used.length)]] ^= 1 << random(8);
    writeFileSync(path, spoilt);
    let file: MapFile | undefined;
    let content = expected;
    try {
      file = new MapFile(path, 'read');
      content = contentOf(file.map);
    } catch (error) {
      expect(error).toBeInstanceOf(InputError);
      refused++;
    } finally {
      file?.close();
    }
    expect(content).toEqual(expected);
  }
  expect(refused).toBeGreaterThan(50);
});

test.each([
  ['read-only', (path: string) => chmodSync(path, 0o444)],
  ['moved', (path: string) => renameSync(path, `${path}.moved`)],
  ['deleted', (path: string) => rmSync(path)],
])('a file that is %s while open refuses edits and can still be read', (cause, spoil) => {
  const path = storedMap();
  const file = openFile(path);
  spoil(path);
  expect(file.unwritable).toContain(cause);
  expect(() => editFile(file, 'Wall', [paintRect(0, 0, 9, 9)])).toThrow(cause);
  expect(contentOf(file.map)).toEqual(contentOf(townMap()));
});

test('a full disk keeps the old state, says so, and recovers', () => {
  const path = storedMap();
  const file = openFile(path);
  const stripes = Array.from({ length: 300 }, (_, y) => paintRect((y * y) % 650, y, 40, 1, y % 4));
  file.read((db) => db.pragma('max_page_count = 1'));
  expect(() => {
    for (const stripe of stripes) editFile(file, 'Stripe', [stripe]);
  }).toThrow('the disk is full');
  expect(file.unwritable).toContain('the disk is full');
  expect(contentAt(path)).toEqual(contentOf(file.map));

  file.read((db) => db.pragma('max_page_count = 100000'));
  editFile(file, 'Stripes', stripes);
  expect(file.unwritable).toBeNull();
  expect(contentAt(path)).toEqual(contentOf(file.map));
});

describe('the cache', () => {
  const entry = (key: string, length = 1000) => [key, new Uint8Array(length).fill(key.charCodeAt(0))] as const;

  test('gives aligned bytes back, and treats damaged ones as missing', () => {
    const path = storedMap();
    const file = openFile(path);
    file.write(() => file.cache.store([entry('a', 13), entry('b'), entry('c'), entry('e', 0)], 1e6, new Set()));
    sql(path, "UPDATE cache SET bytes = zeroblob(1000) WHERE key = 'b'");
    sql(path, "UPDATE cache SET key = 'd' WHERE key = 'c'");
    expect(file.cache.get('a')).toEqual(entry('a', 13)[1]);
    expect(file.cache.get('a')!.byteOffset % 8).toBe(0);
    expect(file.cache.get('e')).toHaveLength(0);
    expect(['b', 'c', 'd'].map((key) => file.cache.get(key))).toEqual([undefined, undefined, undefined]);
  });

  test('evicts the oldest entries that are not in use', () => {
    const file = openFile(storedMap());
    const keys = 'a b c d e f'.split(' ');
    for (const key of keys) file.write(() => file.cache.store([entry(key)], 5000, new Set(['a'])));
    expect(keys.filter((key) => file.cache.has(key))).toEqual(['a', 'd', 'e', 'f']);
  });
});
