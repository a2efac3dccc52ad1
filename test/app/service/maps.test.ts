import { readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { editFile } from '../../../app/operations/edits.ts';
import { startServiceThread } from '../../../app/service/thread/start.ts';
import { applyEdit } from '../../../core/edit/apply.ts';
import type { Edit } from '../../../core/edit/schema.ts';
import { InputError } from '../../../core/errors.ts';
import { chunkName } from '../../../core/map/chunk.ts';
import type { GridMap } from '../../../core/map/grid-map.ts';
import { TilePyramid } from '../../../core/view/pyramid.ts';
import { scratchFolder } from '../../support/app-cli.ts';
import { contentOf, GROUND, paintRect, PARK, ROAD, townMap, WALL } from '../../support/service-maps.ts';
import { contentAt, openFile, serve, sql, startService, storedMap } from '../../support/service.ts';

function textFile(name: string, text: string | Uint8Array) {
  const path = join(scratchFolder(), name);
  writeFileSync(path, text);
  return path;
}
const YARD = 'type octile\nheight 2\nwidth 3\nmap\n.@.\n..@\n';

test('the first start shows the sample city, and the next the map used last', async () => {
  const first = startService();
  const [sample, twin] = await Promise.all([first.api.startMap({}), first.api.startMap({})]);
  expect(sample!.routes.length).toBeGreaterThan(0);
  expect(twin!.id).toBe(sample!.id);
  const elsewhere = storedMap();
  await first.api.openMap({ path: elsewhere });
  await first.close();

  const { api } = startService({ library: first.library });
  expect((await api.startMap({}))!.path).toBe(elsewhere);
  const recent = await api.recentMaps({});
  expect(recent.map(({ path }) => path)).toEqual([elsewhere, sample!.path]);
  expect(recent[0].thumbnail).toMatchObject({ width: 256, height: 110 });
});

test('a foreign file is imported into the library, once, and never written', async () => {
  const source = textFile('yard.map', YARD);
  const { api, library } = startService({ startWith: source });
  const state = (await api.startMap({}))!;
  expect(state).toMatchObject({ width: 3, height: 2, path: join(library, 'yard.gridway') });
  await api.edit({ map: state.id, label: 'Wall', edits: [paintRect(0, 0, 3, 1, state.terrains[1].id)] });
  expect((await api.startMap({}))!.path).toBe(state.path);
  expect(basename((await api.openMap({ path: source })).path)).toBe('yard 2.gridway');
  expect(readFileSync(source, 'utf8')).toBe(YARD);
  expect(await api.previewImport({ path: source, options: { cellSize: 2 } })).toMatchObject({ width: 3, cellSize: 2 });
});

test('an edit is announced with its area before it returns, and shows in the tiles', async () => {
  const { api, events, map, path } = await serve();
  const state = await api.edit({ map, label: 'Road', edits: [paintRect(250, 257, 10, 1, ROAD)] });
  expect(state).toMatchObject({ revision: 1, undo: 'Road', redo: null, unwritable: null });
  expect(events).toContainEqual({ kind: 'changed', state, changed: [{ x: 0, y: 256, width: 512, height: 44 }] });
  const { tiles } = await api.tiles({ map, tiles: [{ level: 0, column: 1, row: 1 }] });
  expect([...(tiles[0] as Uint8Array).subarray(256, 260)]).toEqual([ROAD, ROAD, ROAD, ROAD]);
  expect(await api.terrainAt({ map, at: [259, 257] })).toBe(ROAD);
  expect(await api.undo({ map })).toMatchObject({ revision: 2, undo: null, redo: 'Road' });
  expect(contentAt(path)).toEqual(contentOf(townMap()));
});

test('edits land in the order of their calls, also those that a worker makes', async () => {
  const town = townMap(1400, 800);
  const { api, map, path } = await serve(storedMap(town));
  const edits: Edit[] = [
    { kind: 'flood', at: [0, 0], terrain: PARK },
    paintRect(0, 0, 30, 30, GROUND),
    { kind: 'resize', rect: { x: 256, y: 0, width: 900, height: 700 } },
    { kind: 'replace', from: WALL, to: ROAD },
  ];
  await Promise.all(edits.map((edit) => api.edit({ map, label: edit.kind, edits: [edit] })));
  expect(contentAt(path)).toEqual(contentOf(edits.reduce((edited, edit) => applyEdit(edited, edit), town)));
  expect((await api.countTerrains({ map })).reduce((sum, count) => sum + count)).toBe(900 * 700);
});

test('a city shows whole without loading a chunk, and an edit loads only its own', async () => {
  const town = townMap(5000, 3300);
  const path = storedMap(town);
  const tiles = [{ level: 3, column: 1, row: 0 }];
  const tileOf = ({ grid }: GridMap) => [new TilePyramid('terrain').tile(grid, 3, 1, 0)];
  const edit = paintRect(2570, 270, 200, 90);
  sql(path, 'DELETE FROM chunks WHERE digest != ?', chunkName(town.grid.chunks[30]));

  const { api, map, close } = await serve(path);
  expect((await api.tiles({ map, tiles })).tiles).toEqual(tileOf(town));
  await api.edit({ map, label: 'Wall', edits: [edit] });
  expect((await api.tiles({ map, tiles })).tiles).toEqual(tileOf(applyEdit(town, edit)));
  await close();
  const again = await serve(path);
  expect((await again.api.tiles({ map: again.map, tiles })).tiles).toEqual(tileOf(applyEdit(town, edit)));
});

test("a city never shows as it was before another program's edit", async () => {
  const wanted = [{ level: 3, column: 0, row: 0 }];
  const first = await serve(storedMap(townMap(2000, 1100)));
  await first.api.tiles({ map: first.map, tiles: wanted });
  await first.close();
  expect(sql(first.path, "SELECT count(*) FROM cache WHERE key LIKE 'at:tile%'")).toBe(1);

  const file = openFile(first.path);
  editFile(file, 'Wall', [paintRect(0, 0, 500, 90)]);
  const { api, map } = await serve(file.path);
  const { tiles } = await api.tiles({ map, tiles: wanted });
  expect(tiles).toEqual([new TilePyramid('terrain').tile(file.map.grid, 3, 0, 0)]);
});

test('an import keeps a version that can be previewed and restored; a bad one changes nothing', async () => {
  const { api, map, path } = await serve();
  const ragged = textFile('ragged.map', YARD.slice(0, -2));
  await expect(api.importInto({ map, path: ragged, options: {} })).rejects.toThrow(InputError);
  expect(await api.versions({ map })).toEqual([]);

  expect(await api.importInto({ map, path: textFile('yard.map', YARD), options: {} })).toMatchObject({ width: 3 });
  const [{ id: version, name }] = await api.versions({ map });
  expect(name).toBe('Before importing yard.map');
  expect(await api.previewVersion({ map, version })).toMatchObject({ width: 640, height: 274 });
  await api.restoreVersion({ map, version });
  expect(contentAt(path)).toEqual(contentOf(townMap()));
  expect(await api.undo({ map })).toMatchObject({ width: 3 });
});

test('pasted text becomes a map or a clip', async () => {
  const { api } = startService();
  const state = await api.openText({ name: 'Pasted', text: 'S#.\n..E\n' });
  expect(state).toMatchObject({ name: 'Pasted', width: 3, height: 2 });
  const clip = await api.clipFromText({ text: 'S#.\n..E\n' });
  expect(clip).toEqual(await api.copy({ map: state.id, rect: { x: 0, y: 0, width: 3, height: 2 } }));
});

test('a copy to pass on holds no trace of erased work, unless history is asked for', async () => {
  const { api, map } = await serve();
  await api.edit({ map, label: 'Secret plan', edits: [paintRect(0, 0, 77, 1)] });
  await api.saveVersion({ map, name: 'Secret version' });
  await api.undo({ map });
  const save = async (history: boolean) =>
    textFile('copy.gridway', (await api.saveCopy({ map, history })).files[0].bytes);
  const [plain, whole] = [await save(false), await save(true)];

  expect(contentAt(plain)).toEqual(contentOf(townMap()));
  expect(readFileSync(plain).includes('Secret')).toBe(false);
  expect(sql(plain, 'SELECT count(*) FROM chunks')).toBe(6);
  expect(sql(whole, 'SELECT count(*) FROM chunks')).toBe(7);
  expect(openFile(whole).nextStep('redo')).toBe('Secret plan');
});

test("another program's edit is announced unasked, and built on", async () => {
  const { api, events, map, path } = await serve();
  editFile(openFile(path), 'Theirs', [paintRect(0, 0, 1, 1, WALL)]);
  await expect.poll(() => events.find(({ kind }) => kind === 'changed')).toMatchObject({ state: { undo: 'Theirs' } });
  await api.edit({ map, label: 'Mine', edits: [paintRect(1, 0, 1, 1, ROAD)] });
  const { grid } = openFile(path).map;
  expect([grid.get(0, 0), grid.get(1, 0)]).toEqual([WALL, ROAD]);
});

test('two windows share a map, and one closing it does not stop the other', async () => {
  const { api, map, path } = await serve();
  expect((await api.openMap({ path })).id).toBe(map);
  await api.closeMap({ map });
  expect(await api.edit({ map, label: 'Wall', edits: [paintRect(0, 0, 1, 1)] })).toMatchObject({ revision: 1 });
});

test.each([
  ['moved', (path: string) => renameSync(path, join(dirname(path), 'moved.gridway'))],
  ['deleted', (path: string) => rmSync(path)],
])('a map whose file is %s says so, and is rescued with its history', async (cause, lose) => {
  const { api, events, library, map, path } = await serve();
  await api.edit({ map, label: 'Wall', edits: [paintRect(0, 0, 1, 1)] });
  lose(path);
  await expect.poll(() => events.at(-1)).toMatchObject({ state: { unwritable: expect.stringContaining(cause) } });
  await expect(api.edit({ map, label: 'Lost', edits: [paintRect(1, 0, 1, 1)] })).rejects.toThrow(cause);
  const copy = await api.saveCopy({ map, history: false });
  expect(openFile(textFile('copy.gridway', copy.files[0].bytes)).map.grid.get(0, 0)).toBe(WALL);

  const rescued = await api.rescueMap({ map });
  expect(rescued).toMatchObject({ id: map, path: join(library, 'Town.gridway'), undo: 'Wall', unwritable: null });
  await api.undo({ map });
  expect(contentAt(rescued.path)).toEqual(contentOf(townMap()));
});

test('the gate checks names and arguments, and errors keep their kind', async () => {
  const library = scratchFolder();
  const thread = startServiceThread({ library, emit() {} });
  onTestFinished(() => thread.close());
  const blank = { name: 'Blank', width: 40, height: 9, cellSize: 1 };
  for (const name of ['nothing', 'constructor']) await expect(thread.call(name, {})).rejects.toThrow('no such call');
  await expect(thread.call('createMap', { ...blank, width: 1e6 })).rejects.toThrow(/^createMap\.width: /);
  await expect(thread.call('mapState', { map: 'unknown' })).rejects.toThrow(InputError);
  expect(readdirSync(library)).toEqual([]);
  expect(await thread.call('createMap', blank)).toMatchObject(blank);
  await thread.close();
  await expect(thread.call('recentMaps', {})).rejects.toThrow('closed');
});

test('a generated map has the name and sizes that were asked for, and follows its seed', async () => {
  const { api } = startService();
  const asked = { name: 'Maze', width: 61, height: 33, cellSize: 0.5 };
  const generate = async (seed: number) => contentAt((await api.createMap({ ...asked, generate: 'maze', seed })).path);
  const first = await generate(4);
  expect(first).toMatchObject(asked);
  expect(await generate(4)).toEqual(first);
  expect((await generate(5)).cells).not.toBe(first.cells);
});
