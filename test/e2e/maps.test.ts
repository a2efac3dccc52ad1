import { rmSync } from 'node:fs';
import { encode } from 'fast-png';
import { expect, test } from 'vitest';
import { sharedWindow, textMap, type User } from './user.ts';

/** The page's connection, which a test can cut and mend. */
const line = { down: false, cut: async () => {} };
const start = sharedWindow((page) =>
  page.routeWebSocket(/socket$/, async (socket) => {
    if (line.down) return socket.close();
    socket.connectToServer();
    line.cut = () => socket.close();
  }),
);
const YARD = textMap(40, 24, (x, y) => x === 30 && y < 10);

async function census(user: User) {
  await user.saved();
  const { id, terrains } = await user.map();
  const counts = await user.app.service.countTerrains({ map: id });
  return Object.fromEntries(terrains.filter((each) => counts[each.id] > 0).map((each) => [each.name, counts[each.id]]));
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
  await user.pointAt([10, 10]);
  await user.page.mouse.down();
  await user.page.mouse.up();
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
