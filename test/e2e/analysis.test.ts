import { expect, onTestFinished, test } from 'vitest';
import { rgbOf } from '../../core/map/colour.ts';
import type { Point } from '../../core/map/geometry.ts';
import { photograph, settled } from '../support/canvas.ts';
import { sharedWindow, textMap, type User } from './user.ts';

const start = sharedWindow();
const OPEN = textMap(60, 36);
const SPLIT = textMap(60, 36, (x) => x === 50);

/** The ground is nearly grey, and no layer is. */
async function expectShading(user: User, cell: Point, act: () => Promise<unknown>) {
  const isColoured = async () => {
    await settled(user.page);
    const channels = rgbOf((await photograph(user.page)).cell(cell));
    return Math.max(...channels) - Math.min(...channels) > 40;
  };
  expect(await isColoured()).toBe(false);
  await act();
  await expect.poll(isColoured).toBe(true);
}

async function addPoint(user: User, name: string, cell: Point) {
  await user.button('Add a point').click();
  await user.click(cell);
  await user.type('Name of the point Point', name);
  await user.saved();
}

test('the matrix gives every cost, shows a route, and exports names intact', async () => {
  const user = await start(SPLIT);
  await addPoint(user, '仓库', [5, 18]);
  await addPoint(user, 'Gate', [45, 18]);
  await addPoint(user, 'Island', [55, 4]);
  await user.menu('Analyse', 'Show the cost matrix');
  await expect
    .poll(() => user.rowsOf('Costs between points'))
    .toEqual([
      ['仓库', '–', '40', 'No route'],
      ['Gate', '40', '–', 'No route'],
      ['Island', 'No route', 'No route', '–'],
    ]);
  await user.expectRedraw(() => user.page.getByTitle('仓库 to Gate').click());
  const { text } = await user.app.download(() => user.button('JSON').click());
  expect(JSON.parse(text)).toMatchObject({ names: ['仓库', 'Gate', 'Island'], optimal: true });
});

test('reach follows its budget and exports, and regions are drawn', async () => {
  const user = await start(SPLIT);
  await addPoint(user, 'Depot', [30, 18]);
  await user.pick('Analyse');
  await expectShading(user, [25, 24], () => user.button('Show reach').click());
  await user.type('Budget', '1.5');
  await user.sees('9 cells in reach');
  const { text } = await user.app.download(() => user.button('GeoJSON').click());
  expect(JSON.parse(text).features.length).toBeGreaterThan(0);
  await user.button('Hide the layer').click();
  await expectShading(user, [25, 24], () => user.button('Show regions').click());
});

test('a batch of many rows sorts, shows a route and a heat map, exports, and says when it is out of date', async () => {
  const user = await start(SPLIT);
  const pairs = Array.from({ length: 3000 }, (_, row) => [0, row % 36, 1 + (row % 59), row % 36].join());
  const queries = user.file('pairs.csv', ['from_x,from_y,to_x,to_y', ...pairs].join('\n'));
  await user.app.pickFiles(queries, () => user.menu('Analyse', 'Run a batch…'));
  await user.sees('2,499 of 3,000 routes found');
  expect((await user.rowsOf('Batch results')).length).toBeLessThan(100);

  await user.button('Cost').click();
  await user.button('Cost').click();
  await expect
    .poll(async () => (await user.rowsOf('Batch results'))[0].slice(0, 4))
    .toEqual(['49', '0, 12', '49, 12', '49']);
  await expectShading(user, [25, 24], () => user.button('Heat map').click());
  await user.expectRedraw(() => user.page.getByRole('gridcell', { name: '49, 12' }).first().click());
  await user.page.locator('.table').evaluate((table) => table.scrollTo(0, table.scrollHeight));
  await expect.poll(async () => (await user.rowsOf('Batch results')).at(-1)![3]).toBe('Goal blocked');

  const { text } = await user.app.download(() => user.button('CSV').click());
  expect(text.trim().split('\n')).toHaveLength(3001);

  await user.pick('wall');
  await user.button('Block wall').click();
  await user.button('Run again').click();
  await user.sees('3,000 of 3,000 routes found');
});

test('a long batch is cancelled from the status bar, and routes are planned as before', async () => {
  const user = await start(textMap(200, 120));
  await user.planRoute([50, 60], [150, 60]);
  await user.labelled('Search algorithm').selectOption({ label: 'Dijkstra' });
  await user.saved();
  const queries = user.file('long.csv', `from_x,from_y,to_x,to_y\n${'0,0,199,119\n'.repeat(100_000)}`);
  await user.app.pickFiles(queries, () => user.menu('Analyse', 'Run a batch…'));
  await user.button('Cancel: Routing the batch').click();
  await user.button('Cancel: Routing the batch').waitFor({ state: 'detached' });
  expect(await user.page.getByRole('alert').count()).toBe(0);
  expect(await user.labelled('Batch results').count()).toBe(0);
  await user.click([170, 60]);
  await user.seesCost(120);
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

test('in the smallest window the terrains become a tab, and no control is cut off', async () => {
  const user = await start('S........E\n..........');
  const usual = user.page.viewportSize()!;
  onTestFinished(() => user.page.setViewportSize(usual));
  await user.page.setViewportSize({ width: 800, height: 560 });
  await user.button('Show search').click();
  await user.app.pickFiles(user.file('one.csv', 'from_x,from_y,to_x,to_y\n0,0,9,1'), () =>
    user.menu('Analyse', 'Run a batch…'),
  );
  await user.labelled('Batch results').waitFor();
  await user.pick('Map');
  await user.pick('wall');
  await user.button('Square tip').waitFor();
  const bars = user.page.locator('.tool-options, .player, .dock > header');
  expect(await bars.evaluateAll((all) => all.map((bar) => bar.scrollWidth - bar.clientWidth))).toEqual([0, 0, 0]);
});
