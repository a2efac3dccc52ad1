import { decode } from 'fast-png';
import { beforeAll, expect, test } from 'vitest';
import type { Edit } from '../../core/edit/schema.ts';
import { rgbOf } from '../../core/map/colour.ts';
import type { App } from '../support/app.ts';
import { clickCells, dragCells, photograph, pressKeys, settled, viewOf } from '../support/canvas.ts';
import { paintRect } from '../support/service-maps.ts';
import { sharedApp, User } from './user.ts';

const [GROUND, WALL, WATER] = ['#ece8df', '#4a5260', '#8fc1e3'];
let app: App;

declare const window: Window & { framesAsked: number; holdTiles: boolean; releaseTiles(): void };

const sharedCanvas = sharedApp({
  viewport: { width: 1000, height: 640 },
  deviceScaleFactor: 1.25,
  colorScheme: 'light',
  hasTouch: true,
  beforeLoad: (page) =>
    page.addInitScript(() => {
      const request = requestAnimationFrame;
      window.framesAsked = 0;
      window.requestAnimationFrame = (draw) => (window.framesAsked++, request(draw));
      // Stands in for a slow service: requests for tiles can be held back.
      const held: (() => void)[] = [];
      window.WebSocket = class extends WebSocket {
        override send(message: Uint8Array<ArrayBuffer>) {
          if (window.holdTiles && new TextDecoder().decode(message).includes('tiles'))
            held.push(() => super.send(message));
          else super.send(message);
        }
      };
      window.releaseTiles = () => {
        window.holdTiles = false;
        for (const release of held.splice(0)) release();
      };
    }),
});
beforeAll(() => void (app = sharedCanvas()));

async function show(width: number, height: number, edits: Edit[] = []) {
  const { id } = await app.service.createMap({ name: 'Test', width, height, cellSize: 1 });
  if (edits.length > 0) await app.service.edit({ map: id, label: 'Set up', edits });
  // A window that remembers no map opens the one used last.
  await app.page.evaluate(() => sessionStorage.clear());
  await app.page.reload();
  await settled(app.page);
  return { page: app.page, id };
}

async function wheelAt(cell: [number, number], amount: number, times = 1) {
  await app.page.mouse.move(...(await viewOf(app.page)).screenOf(cell));
  for (let turn = 0; turn < times; turn++) await app.page.mouse.wheel(0, amount);
}

test('tiles meet with no seam at fractional zooms and pixel ratios', async () => {
  // The far dots keep each tile from being all of one terrain.
  const dots = [0, 256, 512].flatMap((x) => [3, 590].map((y) => paintRect(x + 9, y, 1, 1, 0)));
  const { page } = await show(700, 600, [paintRect(0, 0, 700, 600, 4), ...dots]);
  await pressKeys(page, 'g');
  for (const amount of [0, -137, -291, -299, -283, -277]) {
    await wheelAt([256, 256], amount);
    await settled(page);
    const { pixel, ratio } = await photograph(page);
    const [x, y] = (await viewOf(page)).screenOf([256, 256]).map((at) => at * ratio);
    const colours = new Set<string>();
    for (let down = -60; down < 60; down++)
      for (let across = -60; across < 60; across++) colours.add(pixel(x + across, y + down));
    expect([...colours]).toEqual([WATER]);
  }
});

test('the largest map shows thin walls from afar, and single cells in their places up close', async () => {
  const { page } = await show(100_000, 90_000, [
    paintRect(70_001, 20_000, 1, 50_000, 1),
    paintRect(99_000, 1001, 1, 1, 4),
  ]);
  const { pixel, ratio } = await photograph(page);
  const [x, y] = (await viewOf(page)).screenOf([70_001, 40_000]).map((at) => at * ratio);
  const reds = [-2, -1, 0, 1, 2].map((across) => Number.parseInt(pixel(x + across, y).slice(1, 3), 16));
  expect(Math.min(...reds)).toBeLessThan(0xc0);

  await page.evaluate(
    async (key) => addEventListener('pagehide', () => sessionStorage.setItem(key, '99000,1000,40')),
    `view:${(await app.service.startMap({}))!.path}`,
  );
  await page.reload();
  await settled(page);
  const { cell } = await photograph(page);
  expect([cell([99_000, 1001]), cell([99_001, 1001]), cell([99_000, 1000])]).toEqual([WATER, GROUND, GROUND]);
});

test('the largest map is filled, and the fill is undone', async () => {
  const { page } = await show(100_000, 100_000);
  const middle = async () => (await photograph(page)).cell([30_000, 60_000]);
  await pressKeys(page, 'f');
  await clickCells(page, [50_000, 50_000]);
  await expect.poll(middle).toBe(WALL);
  await pressKeys(page, 'Control+z');
  await expect.poll(middle).toBe(GROUND);
});

test('the map is drawn again each time the GPU context is lost', async () => {
  const { page, id } = await show(60, 40, [paintRect(5, 5, 9, 4, 1)]);
  const canvas = page.locator('.map-view canvas').first();
  for (const column of [20, 30]) {
    const loss = await canvas.evaluateHandle((cells: HTMLCanvasElement) =>
      cells.getContext('webgl2')!.getExtension('WEBGL_lose_context')!,
    );
    await loss.evaluate((extension) => extension.loseContext());
    await page.locator('.map-view[aria-busy="true"]').waitFor();
    await app.service.edit({ map: id, label: 'Meanwhile', edits: [paintRect(column, 9, 3, 3, 4)] });
    await loss.evaluate((extension) => extension.restoreContext());
    await settled(page);
    const { cell } = await photograph(page);
    expect([cell([6, 6]), cell([column + 1, 10]), cell([6, 20])]).toEqual([WALL, WATER, GROUND]);
  }
});

test('old tiles and fresh paint stay on screen until new tiles arrive', async () => {
  const { page } = await show(3000, 2000, [paintRect(1300, 800, 200, 200, 4)]);
  await page.evaluate(() => (window.holdTiles = true));
  await pressKeys(page, '+ + u');
  await dragCells(page, [1550, 850], [1650, 950]);
  await new User(app).saved();
  expect(await page.locator('.map-view').getAttribute('aria-busy')).toBe('true');
  const colours = async () => {
    const { cell } = await photograph(page);
    return [cell([1400, 900]), cell([1600, 900]), cell([1400, 1100])];
  };
  expect(await colours()).toEqual([WATER, WALL, GROUND]);
  await page.evaluate(() => window.releaseTiles());
  await settled(page);
  expect(await colours()).toEqual([WATER, WALL, GROUND]);
});

test('the last picture stays up until the tiles of a map of another size arrive', async () => {
  const { page, id } = await show(60, 40, [paintRect(0, 0, 60, 40, 4)]);
  const middle = async () => (await photograph(page)).cell([0, 0]);
  await page.evaluate(() => (window.holdTiles = true));
  const rect = { x: 0, y: 0, width: 1, height: 1 };
  await app.service.edit({ map: id, label: 'Shrink', edits: [{ kind: 'resize', rect }, paintRect(0, 0, 1, 1)] });
  await page.getByText('1 × 1 cells').waitFor();
  // It fades while it waits, but is still blue.
  const [red, , blue] = rgbOf(await middle());
  expect(blue - red).toBeGreaterThan(30);
  await page.evaluate(() => window.releaseTiles());
  await expect.poll(middle).toBe(WALL);
});

test('no frame is asked for while nothing changes', async () => {
  const { page } = await show(600, 400, [paintRect(5, 5, 9, 4, 1)]);
  await wheelAt([100, 100], -100);
  await settled(page);
  const framesInASecond = async () => {
    const before = await page.evaluate(() => window.framesAsked);
    await page.waitForTimeout(1000);
    return (await page.evaluate(() => window.framesAsked)) - before;
  };
  await expect.poll(framesInASecond).toBe(0);
});

test('wheel, trackpad, fingers, keys and minimap move the view, which a reload keeps', async () => {
  const { page } = await show(600, 400);
  let before = await viewOf(page);
  const changeAfter = async (act: () => Promise<unknown>) => {
    await act();
    await viewOf(page);
    const [was, now] = [before, (before = await viewOf(page))];
    return [(now.x - was.x) * now.zoom, (now.y - was.y) * now.zoom, now.zoom / was.zoom].map(
      (value) => Number(value.toFixed(2)) + 0,
    );
  };
  const pivot = before.screenOf([200, 150]);
  expect((await changeAfter(() => wheelAt([200, 150], -250, 2)))[2]).toBeGreaterThan(2);
  before.screenOf([200, 150]).forEach((at, axis) => expect(Math.abs(at - pivot[axis])).toBeLessThan(4));

  const map = page.getByRole('application');
  expect(await changeAfter(() => map.dispatchEvent('wheel', { deltaX: 12, deltaY: -7 }))).toEqual([12, -7, 1]);
  expect(
    (
      await changeAfter(() => map.dispatchEvent('wheel', { deltaY: -10, ctrlKey: true, clientX: 400, clientY: 300 }))
    )[2],
  ).toBe(1.11);
  expect(await changeAfter(() => pressKeys(page, 'ArrowDown'))).toEqual([0, 60, 1]);
  const drag = async (button: 'left' | 'middle') => {
    await page.mouse.move(400, 300);
    await page.mouse.down({ button });
    await page.mouse.move(370, 320);
    await page.mouse.up({ button });
  };
  expect(await changeAfter(() => pressKeys(page, 'h').then(() => drag('left')))).toEqual([30, -20, 1]);
  expect(await changeAfter(() => pressKeys(page, 'b').then(() => drag('middle')))).toEqual([30, -20, 1]);
  await page.keyboard.down('Space');
  expect(await changeAfter(() => drag('left'))).toEqual([30, -20, 1]);
  await page.keyboard.up('Space');

  const devtools = await page.context().newCDPSession(page);
  const pinch = async () => {
    for (const [type, reach] of [
      ['touchStart', 40],
      ['touchMove', 80],
      ['touchEnd', 0],
    ] as const) {
      const touchPoints = reach ? [-1, 1].map((side, id) => ({ id, x: 400 + side * reach, y: 300 })) : [];
      await devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
    }
  };
  expect((await changeAfter(pinch))[2]).toBe(2);
  expect(await changeAfter(() => page.reload().then(() => settled(page)))).toEqual([0, 0, 1]);

  await changeAfter(() => page.getByRole('img', { name: 'Minimap' }).click());
  expect(Math.hypot(before.x - 300, before.y - 200)).toBeLessThan(6);
  expect((await app.service.startMap({}))!.undo).toBeNull();
});

test('the cost view darkens dearer cells, and a picture of the view holds the map', async () => {
  const { page } = await show(60, 40, [
    paintRect(20, 10, 20, 20, 4),
    paintRect(5, 5, 4, 4, 2),
    paintRect(10, 5, 4, 4, 3),
  ]);
  const user = new User(app);
  await user.menu('File', 'Export…');
  await user.pick('Picture');
  const picture = decode((await app.download(() => user.submit('Export'))).bytes);
  const middle =
    picture.channels * ((picture.height >> 1) * picture.width + (picture.width >> 1) + 5 * picture.width + 5);
  expect(`#${Buffer.from(picture.data.subarray(middle, middle + 3)).toString('hex')}`).toBe(WATER);

  await user.menu('View', 'Colour by cost');
  await page.getByRole('group', { name: 'Cost legend' }).waitFor();
  const { cell } = await photograph(page);
  const [road, ground, park, water] = [cell([6, 6]), cell([6, 20]), cell([11, 6]), cell([30, 20])].map((colour) =>
    Number.parseInt(colour.slice(3, 5), 16),
  );
  expect([road > ground, ground > park, park > water]).toEqual([true, true, true]);
});

test('a search is drawn as far as it has been played, and a shut-in start has its region shaded', async () => {
  const { page } = await show(60, 40, [paintRect(40, 0, 1, 40, 1)]);
  const user = new User(app);
  const isShaded = async (at: [number, number]) => (await photograph(page)).cell(at) !== GROUND;
  await clickCells(page, [10, 20], [30, 20]);
  await page.getByRole('combobox', { name: 'Algorithm' }).selectOption({ label: 'Dijkstra' });
  await user.button('Show search').click();
  await expect.poll(() => isShaded([10, 31])).toBe(true);
  expect(await isShaded([37, 10])).toBe(false);
  await user.labelled('Cells expanded').and(page.getByRole('slider')).press('Home');
  await expect.poll(() => isShaded([10, 31])).toBe(false);

  await dragCells(page, [30, 20], [50, 20]);
  await page.reload();
  await settled(page);
  await expect.poll(() => isShaded([37, 10])).toBe(true);
  expect(await isShaded([45, 10])).toBe(false);
});
