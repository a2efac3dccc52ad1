import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { DEFAULT_RULES } from '../../core/map/grid-map.ts';
import { startApp } from '../support/app.ts';
import { textMap, User } from './user.ts';

const START = [10, 20] as const;
const GOAL = [100, 20] as const;
/** A wall from (50, 0) to (52, 40) is passed along row 41, from x = 49 to x = 53, since no corner may be cut. */
const DETOUR = 90 + 2 * 21 * (Math.SQRT2 - 1);

test('import a map, paint a wall across a route, export it, and find it all after a restart', async () => {
  await using app = await startApp();
  const user = new User(app);
  const rows = textMap(120, 70, (x, y) => x >= 20 && x < 35 && y >= 50 && y < 60).replaceAll('#', '@');
  const source = user.file('yard.map', `type octile\nheight 70\nwidth 120\nmap\n${rows}\n`);

  await user.labelled('Cost').waitFor();
  await app.pickFiles(source, () => user.menu('File', 'Import…'));
  await user.sees('120 × 70 cells');
  await user.submit('Import');
  await user.click(START);
  await user.click(GOAL);
  await user.seesCost(90);

  const imported = await user.map();
  const wall = imported.terrains.find(({ symbol }) => symbol === '@')!;
  await user.pick(wall.name);
  await user.menu('Tools', 'Rectangle');
  await user.drag([50, 0], [52, 40]);
  await user.seesCost(DETOUR);
  await user.sees('+17.4 (+19.33%)');

  const json = JSON.parse((await app.download(() => user.button('Export JSON').click())).text);
  expect(json).toMatchObject({ status: 'found', optimal: true, turns: json.points.length - 2 });
  expect(json.cost).toBeCloseTo(DETOUR, 9);
  expect([json.points[0], json.points.at(-1)]).toEqual([START, GOAL]);
  expect(Math.max(...json.points.map(([, y]) => y))).toBe(41);

  const csv = await app.download(() => user.button('Export CSV').click());
  const { data } = Papa.parse(csv.text, { header: true, dynamicTyping: true, skipEmptyLines: true });
  let length = 0;
  expect(data).toHaveLength(json.points.length);
  json.points.forEach(([x, y], index) => {
    const [lastX, lastY] = json.points[Math.max(0, index - 1)];
    length += Math.hypot(x - lastX, y - lastY);
    const running = expect.closeTo(length, 6);
    expect(data[index]).toMatchObject({ x, y, x_m: x + 0.5, y_m: y + 0.5, length: running, cost: running });
  });

  const whole = { x: 0, y: 0, width: 120, height: 70 };
  const before = await user.map();
  const { cells } = await app.service.copy({ map: before.id, rect: whole });
  expect(cells.filter((terrain) => terrain === wall.id)).toHaveLength(15 * 10 + 3 * 41);
  // The service prepares by itself once editing pauses; this waits for the same work.
  await app.service.prepare({ map: before.id, rules: DEFAULT_RULES, algorithm: 'hpa' });
  expect((await app.service.clusterCounts({ map: before.id })).built).toBeGreaterThan(0);

  await app.restart();
  await user.seesCost(DETOUR);
  const after = await user.map();
  expect(after).toMatchObject({ path: before.path, routes: before.routes, places: before.places });
  expect(await user.labelled('Stops').textContent()).toMatch(/10, 20.*100, 20/);
  expect((await app.service.copy({ map: after.id, rect: whole })).cells).toEqual(cells);

  await user.labelled('Search algorithm').selectOption({ label: 'HPA*' });
  await expect.poll(() => user.labelled('Algorithm').textContent()).toBe('HPA*');
  await app.service.prepare({ map: after.id, rules: DEFAULT_RULES, algorithm: 'hpa' });
  const counts = await app.service.clusterCounts({ map: after.id });
  expect(counts.built).toBe(0);
  expect(counts.loaded).toBeGreaterThan(0);
  expect(app.errors).toEqual([]);
});
