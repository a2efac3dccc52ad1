import { expect, test } from 'vitest';
import { clickCells, dragCells, holdCells, photograph, pressKeys, viewOf } from '../support/canvas.ts';
import { chooseSized, expectOneStep, sharedBoard, times, withRows } from './board.ts';

const begin = sharedBoard();

test('Shift straightens a stroke and squares a rectangle', async () => {
  const user = await begin();
  const shifted = async () => {
    await user.page.keyboard.down('Shift');
    await dragCells(user.page, [15, 9], [18, 10]);
    await user.page.keyboard.up('Shift');
  };
  for (const key of ['b', 'l']) {
    await chooseSized(user, key, 1);
    await expectOneStep(user, shifted, withRows(15, 9, ['####']));
  }
  await pressKeys(user.page, 'u');
  await expectOneStep(user, shifted, withRows(15, 9, Array(4).fill('####')));
});

test('Backspace takes back a corner of a road, and Enter ends it', async () => {
  const user = await begin();
  await chooseSized(user, 'w', 1);
  await clickCells(user.page, [15, 9], [18, 9], [18, 14]);
  await expectOneStep(user, () => pressKeys(user.page, 'Backspace Enter'), withRows(15, 9, ['####']));
});

test.each(['focus', 'pointer'])('losing the %s ends a stroke as one step', async (lost) => {
  const user = await begin();
  await chooseSized(user, 'b', 1);
  const interrupted = async () => {
    await holdCells(user.page, [15, 9], [17, 9], [19, 9]);
    await user.page.getByRole('application').evaluate((map, what) => {
      if (what === 'focus') dispatchEvent(new Event('blur'));
      else map.releasePointerCapture(1);
    }, lost);
    await user.page.mouse.move(...(await viewOf(user.page)).screenOf([19, 15]));
    await user.page.mouse.up();
  };
  await expectOneStep(user, interrupted, withRows(15, 9, ['#####']));
});

test('a pen paints', async () => {
  const user = await begin();
  await chooseSized(user, 'b', 1);
  const devtools = await user.page.context().newCDPSession(user.page);
  const { screenOf } = await viewOf(user.page);
  const draw = async () => {
    for (const [type, column] of [
      ['mousePressed', 15],
      ['mouseMoved', 18],
      ['mouseReleased', 18],
    ] as const) {
      const [x, y] = screenOf([column, 9]);
      await devtools.send('Input.dispatchMouseEvent', {
        type,
        x,
        y,
        button: 'left',
        clickCount: 1,
        pointerType: 'pen',
      });
    }
  };
  await expectOneStep(user, draw, withRows(15, 9, ['####']));
});

test('a preview is shown before it is saved, and is gone after Escape', async () => {
  const user = await begin();
  await pressKeys(user.page, 'u');
  const before = await photograph(user.page);
  await holdCells(user.page, [10, 5], [20, 12]);
  expect((await photograph(user.page)).cell([12, 7])).toBe(before.cell([2, 2]));
  await pressKeys(user.page, 'Escape');
  await user.page.mouse.up();
  expect((await photograph(user.page)).cell([12, 7])).toBe(before.cell([12, 7]));
});

test('measuring changes nothing', async () => {
  const user = await begin();
  await pressKeys(user.page, 'm');
  await dragCells(user.page, [10, 5], [22, 10]);
  await user.sees('13 m · 12 × 5 cells apart');
  await pressKeys(user.page, `Enter Enter ${times(3, 'Left')} ${times(4, 'Up')} Enter`);
  await user.sees('5 m · 3 × 4 cells apart');
  expect((await user.map()).undo).toBeNull();
});
