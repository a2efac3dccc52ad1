import { expect, test } from 'vitest';
import type { Point } from '../../core/map/geometry.ts';
import { clickCells, dragCells, holdCells, pressKeys, settled } from '../support/canvas.ts';
import {
  chooseSized,
  DRAG,
  expectOneStep,
  HEIGHT,
  pictureOf,
  sharedBoard,
  START,
  times,
  WIDTH,
  withRows,
} from './board.ts';
import { textMap } from './user.ts';

const begin = sharedBoard();
const CORNERS = `Enter Enter ${times(4, 'Right')} Enter ${times(2, 'Down')} Enter`;

/** Cells as `x,y x,y`. */
const path = (cells: string) => cells.split(' ').map((cell) => cell.split(',').map(Number) as unknown as Point);
const solid = (rows: number) => Array(rows).fill('#####').join(' ');

test.each([
  ['brush', 'b', dragCells, '15,9 19,9 19,13', DRAG, '##### ....# ....# ....# ....#'],
  ['line', 'l', dragCells, '15,9 17,2 15,11', `Enter Enter ${times(2, 'Down')} Enter`, '# # #'],
  ['rectangle', 'u', dragCells, '19,13 15,9', DRAG, solid(5)],
  ['ellipse', 'o', dragCells, '15,9 19,13', DRAG, `.###. ${solid(3)} .###.`],
  ['road', 'w', clickCells, '15,9 19,9 19,11 19,11', `${CORNERS} Enter`, '##### ....# ....#'],
  ['polygon', 'p', clickCells, '15,9 19,9 19,11 15,11 15,9', `${CORNERS} ${times(4, 'Left')} Enter Enter`, solid(3)],
])('the %s paints by pointer and by keyboard, and Escape cancels it', async (tool, key, point, cells, keys, rows) => {
  const user = await begin();
  await chooseSized(user, key, ['brush', 'line', 'road'].includes(tool) ? 1 : undefined);
  const expected = withRows(15, 9, rows.split(' '));
  await expectOneStep(user, () => point(user.page, ...path(cells)), expected);
  await expectOneStep(user, () => pressKeys(user.page, keys), expected);

  const { revision } = await user.map();
  await holdCells(user.page, [8, 8], [12, 15]);
  await pressKeys(user.page, 'Escape');
  await user.page.mouse.up();
  await settled(user.page);
  expect((await user.map()).revision).toBe(revision);
});

test('fill stops at walls', async () => {
  const user = await begin(textMap(WIDTH, HEIGHT, (x) => x === 9));
  await pressKeys(user.page, 'f');
  await expectOneStep(
    user,
    () => clickCells(user.page, [3, 4]),
    textMap(WIDTH, HEIGHT, (x) => x <= 9),
  );
  await expectOneStep(
    user,
    () => pressKeys(user.page, 'Enter Enter'),
    textMap(WIDTH, HEIGHT, (x) => x >= 9),
  );
});

test('the eraser, with a square tip', async () => {
  const full = withRows(
    0,
    0,
    ['.'],
    textMap(WIDTH, HEIGHT, () => true),
  );
  const user = await begin(full);
  await chooseSized(user, 'e', 2);
  await pressKeys(user.page, ']');
  await user.button('Square tip').click();
  const expected = withRows(14, 8, Array(3).fill('....'), full);
  await expectOneStep(user, () => dragCells(user.page, [15, 9], [16, 9]), expected);
  await expectOneStep(user, () => pressKeys(user.page, 'Enter Enter ArrowRight Enter'), expected);
  await user.button('Round tip').click();
});

test('the eyedropper, and Alt with a brush, pick up a terrain', async () => {
  const user = await begin();
  const picked = () => user.labelled('Paint with').locator('option:checked').textContent();
  await pressKeys(user.page, 'i Enter Enter');
  await expect.poll(picked).toBe('ground');
  await clickCells(user.page, [2, 2]);
  await expect.poll(picked).toBe('wall');
  await pressKeys(user.page, 'b');
  await user.page.keyboard.down('Alt');
  await clickCells(user.page, [9, 9]);
  await user.page.keyboard.up('Alt');
  await expect.poll(picked).toBe('ground');
  expect(await pictureOf(user)).toBe(START);
});
