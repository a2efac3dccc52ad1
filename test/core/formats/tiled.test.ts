import { deflateSync, gzipSync, zstdCompressSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { tileBytes, tmx } from './samples.ts';
import { cellsOf, read, wallsOf } from './support.ts';

const layer = (name: string, ids: string, attributes = '') =>
  `<layer name="${name}" width="3" height="2" ${attributes}><data encoding="csv">${ids}</data></layer>`;
const tile = (id: number, name: string, value: string) =>
  `<tile id="${id}"><properties><property name="${name}" value="${value}"/></properties></tile>`;
const walls = async (content: string, attributes?: string) =>
  wallsOf((await read({ 'm.tmx': tmx(content, attributes) })).map);

const IDS = [1, 2147483649, 0, 2, 0xf0000002, 1];
const base64 = (compression: string, pack: (bytes: Buffer) => Buffer) =>
  `<data encoding="base64" compression="${compression}">\n  ${pack(tileBytes(IDS)).toString('base64')}\n</data>`;

test.each([
  `<data encoding="csv">${IDS.join(',\n')}</data>`,
  `<data>${IDS.map((id) => (id ? `<tile gid="${id}"/>` : '<tile/>')).join('')}</data>`,
  base64('', (bytes) => bytes),
  base64('gzip', gzipSync),
  base64('zlib', deflateSync),
  base64('zstd', zstdCompressSync),
])('in every encoding, a flipped tile is the same tile %#', async (data) => {
  const { map } = await read({ 'm.tmx': tmx(`<layer name="a" width="3" height="2">${data}</layer>`) });
  expect(cellsOf(map, 'name')).toEqual([
    ['tile 1', 'tile 1', 'ground'],
    ['tile 2', 'tile 2', 'tile 1'],
  ]);
});

test('a collision layer blocks, even hidden, in a group and under other layers', async () => {
  const group = `<group name="Collisions" visible="0">${layer('x', '0,5,0,0,0,5')}</group>`;
  expect(await walls(group + layer('Wallpaper', '1,1,1,1,1,1'))).toEqual(['.#.', '..#']);
});

test('tile properties block, price and bridge; decoration and hidden layers change nothing', async () => {
  const tiles = tile(0, 'Collides', 'true') + tile(1, 'cost', '4') + tile(2, 'walkable', 'true');
  const shape = '<tile id="4"><objectgroup><object x="0" y="0" width="5" height="5"/></objectgroup></tile>';
  const layers =
    layer('a', '11,11,12,15,14,11') + layer('b', '13,14,14,0,0,0') + layer('c', '0,0,0,0,11,0', 'visible="0"');
  const { map } = await read({
    'maps/m.tmx': tmx(`<tileset firstgid="11" source="../sets/t.tsx"/>${layers}`),
    'sets/t.tsx': `<tileset name="t">${tiles}${shape}</tileset>`,
  });
  expect(cellsOf(map, 'cost')).toEqual([
    [1, null, 4],
    [null, 1, null],
  ]);
});

test('an assigned tile decides its cell from under others, and a missing tileset is noted', async () => {
  const content = `<tileset firstgid="1" source="t.tsx"/>${layer('a', '1,2,2,1,1,2')}${layer('b', '3,3,0,0,0,0')}`;
  const { map, notes } = await read({ 'm.tmx': tmx(content) }, { assign: [{ key: '1', terrain: 'wall' }] });
  expect(wallsOf(map)).toEqual(['#..', '##.']);
  expect(notes[0]).toMatch(/^Walls and costs may be missing, as the tileset "t.tsx" could not be read: put it beside/);
});

test('a tileset that is not where the map says is found beside the map', async () => {
  const { map, notes } = await read({
    'm.tmx': tmx(`<tileset firstgid="1" source="../tilesets/t.tsx"/>${layer('a', '1,2,2,1,1,2')}`),
    't.tsx': '<tileset name="t"><tile id="0" type="wall"/></tileset>',
  });
  expect(wallsOf(map)).toEqual(['#..', '##.']);
  expect(notes).toEqual([]);
});

test('an infinite map covers its chunks, moved by their offsets', async () => {
  const chunks =
    '<chunk x="-2" y="-1" width="2" height="1">1,0</chunk><chunk x="2" y="0" width="2" height="1">0,1</chunk>';
  const content = `<group offsetx="30"><layer name="walls"><data encoding="csv">${chunks}</data></layer></group>`;
  const { map, notes } = await read({ 'm.tmx': tmx(content, 'width="9" height="9" infinite="1"') });
  expect(wallsOf(map)).toEqual(['#.....', '.....#']);
  expect(notes.join()).toContain('tile 1,-1');
});

test.each([
  ['<object x="10" y="0" width="20" height="10"/>', ['.##', '...']],
  ['<object x="10" y="0" width="20" height="10" rotation="90"/>', ['#..', '#..']],
  ['<object x="0" y="11" width="20" height="2"/>', ['...', '##.']],
  ['<object gid="1" x="20" y="10" width="10" height="10"/>', ['..#', '...']],
  ['<object x="10" y="0" width="10" height="20"><ellipse/></object>', ['.#.', '.#.']],
  ['<object x="2" y="2"><polyline points="0,0 25,0 25,15"/></object>', ['###', '..#']],
])('a collision object blocks what it covers: %s', async (object, rows) =>
  expect(await walls(`<objectgroup name="Obstacles">${object}</objectgroup>`)).toEqual(rows),
);

test.each([
  [tmx('').replace('orthogonal', 'hexagonal'), 'orientation is "hexagonal"'],
  [tmx(layer('Floor', '1,2,3')), 'm.tmx: layer "Floor": it holds 3 tiles, not 3x2'],
  [tmx(layer('Floor', '1,2,3,4,x,6')), 'layer "Floor": tile 1,1 is "x", not a tile id'],
  [tmx('<layer>'), 'line 3: the XML is broken'],
  [tmx('', 'width="3"'), 'm.tmx: height'],
  [
    tmx(`<tileset firstgid="1" name="t">${tile(0, 'cost', '0')}</tileset>${layer('a', '1,1,1,1,1,1')}`),
    'the properties of t 0: cost',
  ],
])('names the element at fault %#', (text, message) => expect(read({ 'm.tmx': text })).rejects.toThrow(message));
