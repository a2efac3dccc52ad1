import { rmSync } from 'node:fs';
import { encode } from 'fast-png';
import { expect, test } from 'vitest';
import { clickCells } from '../support/canvas.ts';
import { sharedWindow, textMap, type User } from './user.ts';

/** The page's connection, which a test can cut and mend. */
const line = { down: false, cut: async () => {} };
const start = sharedWindow({
  beforeLoad: (page) =>
    page.routeWebSocket(/socket$/, async (socket) => {
      if (line.down) return socket.close();
      socket.connectToServer();
      line.cut = () => socket.close();
    }),
});
const YARD = textMap(40, 24, (x, y) => x === 30 && y < 10);

async function census(user: User) {
  const { id, terrains } = await user.savedMap();
  const counts = await user.app.service.countTerrains({ map: id });
  return Object.fromEntries(terrains.filter((each) => counts[each.id] > 0).map((each) => [each.name, counts[each.id]]));
}

async function markPoint(user: User, units: string, fields: Record<string, number>) {
  await user.menu('View', 'Go to a coordinate…');
  await user.pick(units);
  for (const [axis, value] of Object.entries(fields)) await user.labelled(axis).fill(String(value));
  await user.labelled('Add a point there').check();
  await user.submit('Go');
  return (await user.savedMap()).places.at(-1)!.at;
}

test('the import dialog previews a picture, and heeds the cell size and the terrain for a colour', async () => {
  const user = await start(YARD);
  const colourAt = (x: number) => (x < 10 ? [255, 255, 255] : x < 14 ? [0, 0, 255] : [255, 0, 0]);
  const data = Uint8Array.from(Array.from({ length: 30 * 8 }, (_, at) => colourAt(at % 30)).flat());
  const picture = user.file('plan.png', encode({ width: 30, height: 8, data, channels: 3 }));
  await user.app.pickFiles(picture, () => user.menu('File', 'Import…'));
  await user.labelled('Read pixels').selectOption({ label: 'By colour' });
  await user.labelled('Cell size').fill('0.5');
  await user.sees('30 × 8 cells · 15 m × 4 m');
  await user.page.getByLabel(/^Terrain for .*#0000ff/).selectOption({ label: 'water' });
  await user.submit('Import');
  expect(await user.map()).toMatchObject({ width: 30, height: 8, cellSize: 0.5 });
  expect(await census(user)).toMatchObject({ water: 32 });
});

test('a bad file that is dropped names its fault, and leaves the open map as it was', async () => {
  const user = await start(YARD);
  const before = await user.map();
  const dataTransfer = await user.page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(['type octile\nheight 2\nwidth 3\nmap\n...\n..\n'], 'ragged.map'));
    return transfer;
  });
  await user.page.dispatchEvent('body', 'drop', { dataTransfer });
  expect(await user.page.getByRole('dialog').getByRole('alert').textContent()).toMatch(/ragged\.map.*6/);
  expect(await user.button('Import').isDisabled()).toBe(true);
  await user.page.keyboard.press('Escape');
  expect(await user.map()).toEqual(before);
});

test('an import over the open map keeps a version, which can be deleted', async () => {
  const user = await start('S....E\n......');
  const { path } = await user.map();
  await user.seesCost(5);
  await user.app.pickFiles(user.file('next.txt', 'S.#......\n..#......\n........E'), () =>
    user.menu('File', 'Import…'),
  );
  await user.page.getByLabel(/^Replace the content/).check();
  await user.submit('Import');
  await user.seesCost(8 + Math.SQRT2);
  expect(await user.map()).toMatchObject({ path, width: 9, height: 3 });

  await user.menu('File', 'Versions…');
  await user.sees('Before importing next.txt');
  await user.button('Delete this version').click();
  await user.button(/Delete it\?/).click();
  await user.sees('None yet');
  await user.button('Done').click();
  await user.page.keyboard.press('Control+z');
  await user.seesCost(5);
});

test('pasted text is placed on the open map', async () => {
  const user = await start(textMap(40, 24));
  await user.menu('File', 'Paste a text map…');
  await user.labelled('Text map').fill('###\n#..\n#..');
  await user.labelled('Place the cells on the open map').check();
  await user.submit('Place');
  await user.click([20, 10]);
  const { id: map, terrains } = await user.map();
  const { id: wall } = terrains.find(({ name }) => name === 'wall')!;
  expect((await user.app.service.countTerrains({ map }))[wall]).toBe(5);
  expect(await user.app.service.terrainAt({ map, at: [19, 11] })).toBe(wall);
});

test('go to takes metres, world units and degrees', async () => {
  const user = await start(textMap(40, 24));
  await user.menu('Map', 'Change the cell size…');
  await user.labelled('Cell size').fill('0.5');
  await user.submit('Resample');
  expect(await markPoint(user, 'Metres', { X: 10.2, Y: 3.7 })).toEqual([20, 7]);

  const importFile = async (name: string, text: string) => {
    await user.app.pickFiles(user.file(name, text), () => user.menu('File', 'Import…'));
    await user.labelled('Preview').waitFor();
    await user.submit('Import');
  };
  await importFile(
    'field.asc',
    'ncols 4\nnrows 3\nxllcorner 100\nyllcorner 200\ncellsize 10\n1 1 1 1\n1 2 2 1\n1 1 1 1',
  );
  expect(await markPoint(user, 'World', { East: 135, North: 205 })).toEqual([3, 2]);

  const ring = [
    [24, 60],
    [24.002, 60],
    [24.002, 60.0005],
    [24, 60.0005],
    [24, 60],
  ];
  const building = {
    type: 'Feature',
    properties: { building: 'yes' },
    geometry: { type: 'Polygon', coordinates: [ring] },
  };
  await importFile('block.geojson', JSON.stringify({ type: 'FeatureCollection', features: [building] }));
  const [x, y] = await markPoint(user, 'Degrees', { Longitude: 24.0005, Latitude: 60.0001 });
  const [nextX, nextY] = await markPoint(user, 'Degrees', { Longitude: 24.0015, Latitude: 60.0004 });
  // At 60° north, a degree is 55.8 km to the east and 111.4 km to the north.
  const { cellSize } = await user.map();
  expect(Math.abs(nextX - x - 55.8 / cellSize)).toBeLessThan(2);
  expect(Math.abs(y - nextY - 33.4 / cellSize)).toBeLessThan(2);
});

test('terrains are added, renamed, replaced and deleted', async () => {
  const user = await start(YARD);
  await user.button('Add a terrain').click();
  await user.saved();
  await user.type('Terrain name', '篱笆');
  await user.type('Cost of 篱笆', '8');
  await user.pick('wall');
  await user.button('Replace').click();
  await user.labelled('Replacement').selectOption({ label: '篱笆' });
  await user.submit('Replace');
  expect(await census(user)).toEqual({ ground: 950, 篱笆: 10 });
  expect((await user.map()).terrains.at(-1)).toMatchObject({ name: '篱笆', cost: 8 });
  await user.pick('篱笆');
  await user.button('Delete').click();
  await user.submit('Delete');
  expect(await census(user)).toEqual({ ground: 960 });
});

test('a named version, and the one kept before a resize, can be previewed and restored', async () => {
  const user = await start(YARD);
  await user.menu('File', 'Versions…');
  await user.type('Version name', 'Open yard');
  await user.labelled('Preview of the version').waitFor();
  await user.page.keyboard.press('Escape');
  await user.paintWall([2, 2], [6, 3]);

  await user.menu('Map', 'Resize or crop…');
  await user.page.getByRole('dialog').getByLabel('Width').fill('20');
  await user.submit('Resize');
  expect(await census(user)).toEqual({ ground: 470, wall: 10 });
  await user.menu('Map', 'Change the cell size…');
  await user.labelled('Cell size').fill('0.5');
  await user.sees('40 × 48 cells');
  await user.submit('Resample');
  expect(await census(user)).toEqual({ ground: 1880, wall: 40 });

  await user.menu('File', 'Versions…');
  await user.labelled('Saved versions').getByRole('radio').nth(1).click();
  await user.submit('Restore');
  expect(await census(user)).toEqual({ ground: 940, wall: 20 });
  await user.menu('File', 'Versions…');
  await user.pick('Open yard');
  await user.submit('Restore');
  expect(await census(user)).toEqual({ ground: 950, wall: 10 });
});

test('a map is made, left and opened again by keyboard alone', async () => {
  const user = await start(YARD);
  const { keyboard } = user.page;
  await keyboard.press('Control+k');
  await user.type('Find a command', 'new map');
  await user.page.getByRole('dialog', { name: 'New map' }).waitFor();
  for (const text of ['Harbour', '90', '50']) {
    await keyboard.type(text);
    await keyboard.press('Tab');
  }
  await keyboard.press('Enter');
  await user.sees('90 × 50 cells');

  await user.page.getByRole('menuitem', { name: 'File' }).focus();
  await keyboard.press('ArrowDown');
  await user.page.getByRole('menu').waitFor();
  for (let item = 0; item < 5; item++) await keyboard.press('ArrowDown');
  await keyboard.press('Enter');
  await user.button(/Harbour/).press('Enter');
  expect(await user.labelled('Map name').inputValue()).toBe('Harbour');
});

test('work on a map whose file is deleted goes on in a new file', async () => {
  const user = await start(YARD);
  await user.paintWall([2, 2], [6, 3]);
  rmSync((await user.map()).path);
  await clickCells(user.page, [10, 10]);
  await user.button('Continue in a new file').click();
  await user.saved();
  await user.paintWall([2, 20], [3, 20]);
  expect(await census(user)).toEqual({ ground: 938, wall: 22 });
});

test('a reload comes back to the same map and route', async () => {
  const user = await start(YARD);
  await user.planRoute([2, 2], [12, 2]);
  await user.planRoute([2, 15], [22, 15]);
  await user.seesCost(20);
  await user.page.reload();
  await user.seesCost(20);
  await user.paintWall([12, 15], [12, 16]);
  expect(await census(user)).toEqual({ ground: 948, wall: 12 });
  await user.seesCost(18 + 2 * Math.SQRT2);
});

test('a lost connection is shown, and what happened meanwhile is caught up with', async () => {
  const user = await start(YARD);
  await user.planRoute([2, 15], [22, 15]);
  await user.seesCost(20);
  line.down = true;
  await line.cut();
  await user.sees('Reconnecting');
  const { id, terrains } = await user.map();
  const edits = [{ kind: 'put-terrain', terrain: { ...terrains[0], cost: 3 } }] as const;
  await user.app.service.edit({ map: id, label: 'Change cost', edits: [...edits] });
  line.down = false;
  await user.seesCost(60);
  await user.saved();
});
