import { expect, test } from 'vitest';
import { sharedWindow, textMap, type User } from './user.ts';

const start = sharedWindow();
const octile = (across: number, down: number) => Math.max(across, down) + Math.min(across, down) * (Math.SQRT2 - 1);
const OPEN = textMap(60, 36);

async function stopsOf(user: User) {
  await user.saved();
  const { routes, places } = await user.map();
  return routes[0].stops.map((stop) => places.find(({ id }) => id === stop)!.at.join());
}

test('a route follows a dragged pin before the move is saved', async () => {
  const user = await start(OPEN);
  await user.planRoute([5, 5], [35, 5]);
  await user.seesCost(30);
  await user.pointAt([35, 5]);
  await user.page.mouse.down();
  await user.pointAt([45, 15]);
  await user.seesCost(octile(40, 10));
  expect(await stopsOf(user)).toEqual(['5,5', '35,5']);
  await user.page.mouse.up();
  await expect.poll(() => stopsOf(user)).toEqual(['5,5', '45,15']);
});

test('each change of rules changes the route, and each route keeps its own profile', async () => {
  const user = await start(OPEN);
  await user.planRoute([5, 5], [35, 20]);
  await user.seesCost(octile(30, 15));
  await user.pick('Rules');
  await user.button('New profile').click();
  await user.saved();
  await user.type('Profile name', '电缆');
  await user.pick('16');
  await user.seesCost(Math.hypot(30, 15));
  await user.pick('4');
  await user.seesCost(45);
  await user.type('Turn cost', '7');
  await user.seesCost(52);
  await user.type('Cost of ground in 电缆', '2');
  await user.seesCost(97);

  await user.type('Cost of ground in 电缆', '0');
  await user.page.getByRole('alert').getByText('was not changed').waitFor();
  await user.button('Dismiss').click();
  expect(await user.labelled('Cost of ground in 电缆').inputValue()).toBe('2');

  await user.planRoute([5, 25], [15, 30]);
  await user.labelled('Active profile').selectOption({ label: 'Default' });
  await user.seesCost(octile(10, 5));
  await user.labelled('Name of Route').click();
  await user.seesCost(97);
  expect(await user.labelled('Length and cost by terrain').textContent()).toBe('ground45 m90Turns7');
});

test('waypoints are added, dragged, reordered, put in the best order and removed', async () => {
  const user = await start(OPEN);
  await user.planRoute([5, 5], [45, 5]);
  await user.seesCost(40);
  await user.button('Add a waypoint').click();
  expect(await stopsOf(user)).toEqual(['5,5', '25,5', '45,5']);
  await user.drag([25, 5], [25, 15]);
  await user.seesCost(2 * octile(20, 10));

  const stop = (name: string) => user.labelled('Stops').getByRole('listitem').filter({ hasText: name });
  await stop('Via').hover();
  await user.button('Visit Via later').click();
  await user.seesCost(40 + octile(20, 10));
  await user.button('Best order of stops').click();
  await user.seesCost(2 * octile(20, 10));
  await stop('Via').dragTo(stop('Start'));
  await expect.poll(() => stopsOf(user)).toEqual(['25,15', '5,5', '45,5']);

  await stop('Via').hover();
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

test('the search overlay plays, pauses and scrubs', async () => {
  const user = await start(OPEN);
  await user.planRoute([2, 2], [57, 2]);
  await user.labelled('Search algorithm').selectOption({ label: 'Dijkstra' });
  await user.seesCost(55);
  await user.button('Show search').click();
  const scrubber = user.labelled('Cells expanded');
  const position = async () => Number(await scrubber.inputValue());
  await expect.poll(position).toBeGreaterThan(1500);
  await user.expectRedraw(() => scrubber.fill('0'));
  await user.button('Play').click();
  await expect.poll(position).toBeGreaterThan(0);
  await user.button('Pause').click();
  const paused = await position();
  await user.glance();
  expect(await position()).toBe(paused);
});

test('compare sets the algorithms side by side, and a row shows its search', async () => {
  const user = await start(OPEN);
  await user.planRoute([5, 5], [35, 20]);
  await user.button('Compare').click();
  await expect.poll(async () => (await user.rowsOf('Algorithms')).length).toBe(8);
  const rows = new Map((await user.rowsOf('Algorithms')).map(([label, ...figures]) => [label, figures]));
  for (const exact of ['A*', 'Dijkstra', 'JPS']) expect(rows.get(exact)!.slice(0, 2)).toEqual(['36.21', 'None']);

  await user.page.getByRole('gridcell', { name: 'Dijkstra' }).click();
  await expect.poll(() => user.labelled('Search player').textContent()).toMatch(/^Dijkstra.*cells/);
  await user.page.keyboard.press('ArrowDown');
  await expect.poll(() => user.labelled('Search player').textContent()).toMatch(/^JPS.*jump point/);
  await user.button('Close the table').click();
  await user.labelled('Search player').waitFor({ state: 'detached' });
});
