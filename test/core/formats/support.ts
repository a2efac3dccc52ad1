import { posix } from 'node:path';
import { crc32, deflateSync } from 'node:zlib';
import { textSource } from '../../../app/files/source.ts';
import type { Source } from '../../../core/formats/format.ts';
import { readMap, writeMap } from '../../../core/formats/maps.ts';
import type { ImportOptions, MapFormat } from '../../../core/formats/schema.ts';
import type { Point } from '../../../core/map/geometry.ts';
import { terrainCosts, type GridMap } from '../../../core/map/grid-map.ts';

export type Files = Record<string, string | Uint8Array>;

/** The first of `files`, with the others as its siblings. */
export function sourceOf(files: Files, name = Object.keys(files)[0]): Source {
  return {
    ...textSource(name, ''),
    bytes: Buffer.from(files[name]),
    sibling(path) {
      const sibling = posix.join(posix.dirname(name), path);
      return Object.hasOwn(files, sibling) ? sourceOf(files, sibling) : undefined;
    },
  };
}

export const read = (files: Files, options?: ImportOptions) => readMap(sourceOf(files), options);

export async function write(map: GridMap, name: string, format?: MapFormat) {
  const { files, notes } = await writeMap(map, name, format);
  const entries = files.map((file) => [file.name, Buffer.concat(Array.from(file.parts, (part) => Buffer.from(part)))]);
  return { files: Object.fromEntries(entries) as Record<string, Buffer>, notes };
}

export const terrainAt = (map: GridMap, x: number, y: number) =>
  map.terrains.find(({ id }) => id === map.grid.get(x, y))!;

export function cellsOf<Field extends 'name' | 'cost' | 'symbol'>(map: GridMap, field: Field) {
  const { width, height } = map.grid;
  return Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => terrainAt(map, x, y)[field]));
}

/** `#` for blocked cells and `.` for the rest. */
export const wallsOf = (map: GridMap) =>
  cellsOf(map, 'cost').map((row) => row.map((cost) => (cost === null ? '#' : '.')).join(''));

/** By a plain flood fill, which takes diagonal steps between walls if `squeezes`. */
export function connected(map: GridMap, from: Point, to: Point, profile = 0, squeezes = false): boolean {
  const { width, height } = map.grid;
  const costs = terrainCosts(map.terrains, map.profiles[profile].rules);
  const seen = new Uint8Array(width * height);
  for (const waiting = [from]; waiting.length > 0;) {
    const [x, y] = waiting.pop()!;
    if (x < 0 || y < 0 || x >= width || y >= height || seen[y * width + x]) continue;
    if (costs[map.grid.get(x, y)] === Infinity) continue;
    seen[y * width + x] = 1;
    waiting.push([x + 1, y], [x - 1, y], [x, y + 1], [x, y - 1]);
    if (squeezes) waiting.push([x + 1, y + 1], [x - 1, y + 1], [x + 1, y - 1], [x - 1, y - 1]);
  }
  return seen[to[1] * width + to[0]] === 1;
}

/** The same text as Windows, an old Mac and careless hands save it. */
export function asPeopleSaveIt(text: string): [string, string | Uint8Array][] {
  const utf16 = Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`, 'utf16le');
  return [
    ['CRLF', text.replaceAll('\n', '\r\n')],
    ['CR', text.replaceAll('\n', '\r')],
    ['a byte-order mark', `\uFEFF${text}`],
    ['UTF-16', utf16],
    ['big-endian UTF-16', Buffer.from(utf16).swap16()],
    ['no last line end', text.trimEnd()],
    ['trailing spaces and empty lines', text.replaceAll('\n', '  \n\n')],
  ];
}

/** A PNG put together from the specification, without the library under test. Rows are already packed. */
export function png(
  header: { width: number; height: number; depth: number; colourType: number },
  rows: ArrayLike<number>[],
  extra: Record<string, ArrayLike<number>> = {},
): Buffer {
  const word = (value: number) => Buffer.from(new Uint32Array([value]).buffer).reverse();
  const { width, height, depth, colourType } = header;
  const chunks = {
    IHDR: [...word(width), ...word(height), depth, colourType, 0, 0, 0],
    ...extra,
    IDAT: deflateSync(Buffer.concat(rows.flatMap((row) => [Buffer.of(0), Uint8Array.from(row)]))),
    IEND: [],
  };
  const framed = Object.entries(chunks).flatMap(([type, data]) => {
    const body = Buffer.concat([Buffer.from(type), Uint8Array.from(data)]);
    return [word(data.length), body, word(crc32(body))];
  });
  return Buffer.concat([Buffer.from('89504e470d0a1a0a', 'hex'), ...framed]);
}
