import { expect, test } from 'vitest';
import { unpack } from '../../app/browser/wire.ts';
import { sharedWindow, textMap, type User } from './user.ts';

/** The page's requests for routes wait for this. */
const line = { open: Promise.resolve() };
const start = sharedWindow((page) =>
  page.routeWebSocket(/socket$/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage(async (message) => {
      if ((unpack(message as Buffer) as { name: string }).name === 'plan') await line.open;
      server.send(message);
    });
  }),
);

async function savedMap(user: User) {
  await user.saved();
  return user.map();
}

async function deleteRow(user: User, field: string, button: string) {
  await user.labelled(field).hover();
  await user.button(button).click();
}

async function markPoint(user: User, units: string, fields: Record<string, number>) {
  await user.menu('View', 'Go to a coordinate…');
  await user.pick(units);
  for (const [axis, value] of Object.entries(fields)) await user.labelled(axis).fill(String(value));
  await user.labelled('Add a point there').check();
  await user.submit('Go');
  return (await savedMap(user)).places.at(-1)!.at;
}

test('an old cost is not called the cheapest while the new one is awaited', async () => {
  const user = await start('S........E\n..........\n..........');
  const badge = () => user.page.locator('.summary .badge').textContent();
  await user.seesCost(9);
  expect(await badge()).toBe('Cheapest');
  const { promise, resolve } = Promise.withResolvers<void>();
  line.open = promise;
  await user.paintWall([3, 0], [3, 1]);
  await expect.poll(badge).toBe('Updating…');
  resolve();
  await user.seesCost(5 + 4 * Math.SQRT2);
  expect(await badge()).toBe('Cheapest');
});

test('the weight, clearance and corner fields each reach the search', async () => {
  const user = await start(
    ['.......', '.......', '.......', 'S..#..E', '.......', '.......', '.......', '.......'].join('\n'),
  );
  await user.seesCost(4 + 2 * Math.SQRT2);
  await user.labelled('Search algorithm').selectOption({ label: 'A*' });
  await user.type('Weight', '2');
  await user.sees('Not proven cheapest');
  await user.type('Weight', '1');
  await user.pick('Rules');
  await user.type('Clearance', '1');
  await user.seesCost(2 + 4 * Math.SQRT2);

  await user.pasteMap('S#.\n#E.');
  await user.sees('The start reaches only the shaded region');
  await user.labelled('Cut corners').selectOption({ label: 'Always' });
  await user.seesCost(Math.SQRT2);
});

test('a route still returns to its start when its goal is moved or a stop is added', async () => {
  const user = await start(textMap(40, 24));
  await user.planRoute([5, 5], [15, 5]);
  await user.menu('Route', 'Return to the start');
  await user.seesCost(20);
  await user.click([25, 5]);
  await user.seesCost(40);
  await user.button('Add a point').click();
  await user.click([15, 15]);
  await user.labelled('Add a point as a stop').selectOption({ label: 'Point' });
  await user.seesCost(20 + 20 * Math.SQRT2);
  expect(await user.page.locator('.stop-mark').allTextContents()).toEqual(['A', '1', '2', 'A']);
});

test('routes and terrains are recoloured, and a route, its profile and its points are deleted', async () => {
  const user = await start(textMap(40, 24));
  await user.planRoute([5, 12], [35, 12]);
  await user.seesCost(30);
  await user.expectRedraw(() => user.labelled('Colour of Route').fill('#00aa44'));
  await user.pick('ground');
  await user.expectRedraw(() => user.labelled('Terrain colour').fill('#ffeecc'));
  await user.expectRedraw(() => user.button('Hide Route').click());
  expect((await savedMap(user)).routes).toMatchObject([{ colour: '#00aa44', visible: false }]);

  await user.pick('Rules');
  await user.button('New profile').click();
  await user.saved();
  await user.type('Cost of ground in Profile', '2');
  await user.seesCost(60);
  await user.button('Delete the profile Profile').click();
  await user.seesCost(30);

  await user.pick('Routes');
  await deleteRow(user, 'Name of the point Goal', 'Delete the point Goal');
  await user.sees('to place the goal');
  await deleteRow(user, 'Name of Route', 'Delete Route');
  expect(await savedMap(user)).toMatchObject({ routes: [], places: [] });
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
