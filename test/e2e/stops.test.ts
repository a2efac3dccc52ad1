import { expect, test } from 'vitest';
import { clickCells, dragCells, holdCells, pressKeys, settled } from '../support/canvas.ts';
import { octile, sharedWindow, textMap, type User } from './user.ts';

const start = sharedWindow();
const OPEN = textMap(60, 36);

async function stopsOf(user: User) {
  const { routes, places } = await user.savedMap();
  return routes[0].stops.map((stop) => places.find(({ id }) => id === stop)!.at.join());
}

const stopRow = (user: User, name: string) => user.labelled('Stops').getByRole('listitem').filter({ hasText: name });

test('pins are placed, dragged and pulled out of the line, each as one step', async () => {
  const user = await start(textMap(31, 19));
  await user.page.getByRole('application').focus();
  await pressKeys(user.page, 'r Enter Enter');
  await clickCells(user.page, [27, 9]);
  await user.seesCost(12);

  await holdCells(user.page, [15, 9], [9, 9]);
  await user.sees(/^18(\.0+)?$/);
  await pressKeys(user.page, 'Escape');
  await user.page.mouse.up();
  await user.seesCost(12);

  await dragCells(user.page, [15, 9], [7, 9]);
  await user.seesCost(20);
  await dragCells(user.page, [17, 9], [17, 5]);
  await user.seesCost(12 + 8 * Math.SQRT2);
  expect(await stopsOf(user)).toEqual(['7,9', '17,5', '27,9']);
  await pressKeys(user.page, 'Control+z Control+z');
  await expect.poll(() => stopsOf(user)).toEqual(['15,9', '27,9']);
});

test('a named point is added, and cannot be dragged off the map', async () => {
  const user = await start(textMap(31, 19));
  const places = async () => (await user.map()).places.map(({ at }) => at.join());
  await pressKeys(user.page, 'n');
  await clickCells(user.page, [8, 12]);
  await settled(user.page);
  await pressKeys(user.page, 'Enter Enter');
  await dragCells(user.page, [8, 12], [-1, 14]);
  await expect.poll(places).toEqual(['0,14', '15,9']);
  await pressKeys(user.page, 'Control+z Control+z Control+z');
  await expect.poll(places).toEqual([]);
});

test('a route follows a dragged pin before the move is saved', async () => {
  const user = await start(OPEN);
  await user.planRoute([5, 5], [35, 5]);
  await user.seesCost(30);
  await user.pointAt([35, 5]);
  await user.page.mouse.down();
  await user.pointAt([45, 15]);
  await user.sees('Cell 45, 15');
  await user.seesCost(octile(40, 10));
  expect(await stopsOf(user)).toEqual(['5,5', '35,5']);
  await user.page.mouse.up();
  await expect.poll(() => stopsOf(user)).toEqual(['5,5', '45,15']);
});

test('waypoints are added, dragged, reordered, put in the best order and removed', async () => {
  const user = await start(OPEN);
  await user.planRoute([5, 5], [45, 5]);
  await user.seesCost(40);
  await user.button('Add a waypoint').click();
  expect(await stopsOf(user)).toEqual(['5,5', '25,5', '45,5']);
  await user.drag([25, 5], [25, 15]);
  await user.seesCost(2 * octile(20, 10));

  await stopRow(user, 'Via').hover();
  await user.button('Visit Via later').click();
  await user.seesCost(40 + octile(20, 10));
  await user.button('Best order of stops').click();
  await user.seesCost(2 * octile(20, 10));
  await stopRow(user, 'Via').dragTo(stopRow(user, 'Start'));
  await expect.poll(() => stopsOf(user)).toEqual(['25,15', '5,5', '45,5']);

  await stopRow(user, 'Via').hover();
  await user.button('Remove the stop Via').click();
  await user.seesCost(40);
  expect((await user.map()).places).toHaveLength(2);
  await user.page.keyboard.press('Control+z');
  await user.seesCost(40 + octile(20, 10));
});

test('a blocked goal offers the nearest free cell, and a goal that is cut off shades the start', async () => {
  const user = await start(textMap(60, 36, (x) => x >= 45 && x <= 50));
  await user.planRoute([5, 3], [45, 3]);
  await user.button('Move to the nearest free cell').click();
  await user.seesCost(39);

  const unshaded = await user.expectRedraw(() => user.click([55, 3]));
  await user.sees('The start reaches only the shaded region');
  await user.page.keyboard.press('Control+z');
  await user.seesCost(39);
  await expect.poll(async () => (await user.glance()) === unshaded).toBe(true);
});

test('a route still returns to its start when its goal is moved, or a stop is added, moved or removed', async () => {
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
  await stopRow(user, 'Goal').hover();
  await user.button('Visit Goal earlier').click();
  await expect.poll(() => stopsOf(user)).toEqual(['25,5', '5,5', '15,15', '25,5']);
  await stopRow(user, 'Goal').first().hover();
  await user.button('Remove the stop Goal').first().click();
  await expect.poll(() => stopsOf(user)).toEqual(['5,5', '15,15', '5,5']);
  expect((await user.map()).places.map(({ name }) => name)).toEqual(['Start', 'Point']);
});

test('a click gives the route a new goal, and leaves a point that was named where it is', async () => {
  const user = await start('S....E....\n..........');
  await user.type('Name of the point Goal', 'Depot');
  await user.menu('Tools', 'Route');
  await user.click([9, 1]);
  expect(await stopsOf(user)).toEqual(['0,0', '9,1']);
  expect((await user.map()).places).toContainEqual(expect.objectContaining({ name: 'Depot', at: [5, 0] }));
});
