import { expect, test } from 'vitest';
import { clickCells, dragCells, pressKeys, settled } from '../support/canvas.ts';
import { DRAG, EMPTY, expectOneStep, F, HEIGHT, pictureOf, sharedBoard, times, WIDTH, withRows } from './board.ts';
import { textMap, type User } from './user.ts';

const begin = sharedBoard();

const selectF = async (user: User) => {
  await pressKeys(user.page, 'v Escape');
  await dragCells(user.page, [2, 2], [4, 5]);
  await user.sees('3 × 4 at 2, 2');
};

test('a selection flips, turns, moves and deletes', async () => {
  const user = await begin();
  for (const [keys, expected] of [
    ['x', withRows(2, 2, ['###', '..#', '.##', '..#'])],
    ['y', withRows(2, 2, F.toReversed())],
    ['z', withRows(2, 2, ['####', '.#.#', '...#'], EMPTY)],
    ['Shift+Z', withRows(2, 2, ['#...', '#.#.', '####'], EMPTY)],
    ['ArrowRight', withRows(3, 2, F, EMPTY)],
    ['Delete', EMPTY],
    ['Control+x', EMPTY],
  ]) {
    await selectF(user);
    await expectOneStep(user, () => pressKeys(user.page, keys), expected);
  }
  await selectF(user);
  await expectOneStep(user, () => dragCells(user.page, [3, 3], [13, 8]), withRows(12, 7, F, EMPTY));
  await selectF(user);
  await expectOneStep(user, () => user.button('Crop map to selection').click(), F.join('\n'));
});

test('a selection uncovers what it passes over, and stops at the edge of the map', async () => {
  const fence = textMap(WIDTH, HEIGHT, (x) => x === 6);
  const user = await begin(withRows(2, 2, F, fence));
  await selectF(user);
  await pressKeys(user.page, `${times(6, 'Right')} Shift+ArrowUp`);
  await expect.poll(() => pictureOf(user)).toBe(withRows(8, 0, F, fence));
  await dragCells(user.page, [9, 1], [6, 11]);
  await settled(user.page);
  await dragCells(user.page, [6, 11], [21, 11]);
  await expect.poll(() => pictureOf(user)).toBe(withRows(20, 10, F, fence));
  await pressKeys(user.page, 'Control+a z');
  await user.sees('would not fit on the map');
});

test('a selection is made by keyboard too', async () => {
  const user = await begin(withRows(15, 9, F, EMPTY));
  await expectOneStep(user, () => pressKeys(user.page, `v ${DRAG} Delete`), EMPTY);
  await expectOneStep(user, () => pressKeys(user.page, 'Control+a Delete'), EMPTY);
});

test('a selection is copied to another map, and a text map pastes as cells', async () => {
  const first = await begin();
  await selectF(first);
  await pressKeys(first.page, 'Control+c');
  const user = await begin(withRows(0, 0, ['#'], EMPTY));
  const pasteAt = async (keys: string) => {
    await pressKeys(user.page, 'Control+v');
    await user.sees('Click to place the cells');
    await pressKeys(user.page, keys);
    await clickCells(user.page, [11, 7]);
  };
  const blank = await pictureOf(user);
  await expectOneStep(user, () => pasteAt('y'), withRows(10, 5, F.toReversed(), blank));
  await user.page.evaluate(() => navigator.clipboard.writeText('#.#\r\n##.\r\n'));
  await expectOneStep(user, () => pasteAt('Shift'), withRows(10, 6, ['#.#', '##.'], blank));
});
