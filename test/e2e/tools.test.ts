import { describe, expect, test } from 'vitest';
import { clickCells, dragCells, holdCells, photograph, pressKeys, settled, viewOf } from '../support/canvas.ts';
import { sharedWindow, textMap, type User } from './user.ts';

const [WIDTH, HEIGHT] = [31, 19];
/** Open ground with an F at the top left, which no flip or turn leaves as it was. */
const F = ['###', '#..', '##.', '#..'];
const START = textMap(WIDTH, HEIGHT, (x, y) => F[y - 2]?.[x - 2] === '#');
const open = sharedWindow();

async function begin(text = START) {
  const user = await open(text);
  await user.pick('wall');
  await user.page.getByRole('application').focus();
  await settled(user.page);
  return user;
}

async function bytesOf(user: User) {
  await settled(user.page);
  const { id, width, height } = await user.map();
  return [...(await user.app.service.copy({ map: id, rect: { x: 0, y: 0, width, height } })).cells];
}

async function pictureOf(user: User) {
  const bytes = await bytesOf(user);
  const { width, height, terrains } = await user.map();
  return textMap(width, height, (x, y) => terrains.find(({ id }) => id === bytes[y * width + x])!.cost === null);
}

/** `text` with `rows` laid on it at (left, top). */
function withRows(left: number, top: number, rows: string[], text = START) {
  const laid = (line: string, row = '') => line.slice(0, left) + row + line.slice(left + row.length);
  return text
    .split('\n')
    .map((line, y) => laid(line, rows[y - top]))
    .join('\n');
}

const EMPTY = textMap(WIDTH, HEIGHT);

/** `act` must give `expected`, as one step whose undoing brings back the same bytes. */
async function expectOneStep(user: User, act: () => Promise<unknown>, expected: string) {
  const [before, { undo }] = [await bytesOf(user), await user.map()];
  await act();
  await expect.poll(() => pictureOf(user)).toBe(expected);
  await pressKeys(user.page, 'Control+z');
  await expect.poll(() => bytesOf(user)).toEqual(before);
  expect((await user.map()).undo).toBe(undo);
}

async function chooseSized(user: User, key: string, size?: number) {
  await pressKeys(user.page, key);
  if (size) await user.page.getByRole('spinbutton', { name: /in cells/ }).fill(String(size));
  await user.page.getByRole('application').focus();
}

/** The keyboard's cursor starts in the middle of the view, at (15, 9). */
const times = (count: number, key: string) => Array(count).fill(`Arrow${key}`).join(' ');
const DRAG = `Enter Enter ${times(4, 'Right')} ${times(4, 'Down')} Enter`;
const CORNERS = `Enter Enter ${times(4, 'Right')} Enter ${times(2, 'Down')} Enter`;

describe('every painting tool, by pointer and by keyboard', () => {
  const cases = [
    {
      tool: 'brush',
      key: 'b',
      size: 1,
      drag: [
        [15, 9],
        [19, 9],
        [19, 13],
      ],
      keys: DRAG,
      rows: ['#####', '....#', '....#', '....#', '....#'],
    },
    {
      tool: 'line',
      key: 'l',
      size: 1,
      drag: [
        [15, 9],
        [17, 2],
        [15, 11],
      ],
      keys: `Enter Enter ${times(2, 'Down')} Enter`,
      rows: ['#', '#', '#'],
    },
    {
      tool: 'rectangle',
      key: 'u',
      drag: [
        [19, 13],
        [15, 9],
      ],
      keys: DRAG,
      rows: Array(5).fill('#####'),
    },
    {
      tool: 'ellipse',
      key: 'o',
      drag: [
        [15, 9],
        [19, 13],
      ],
      keys: DRAG,
      rows: ['.###.', '#####', '#####', '#####', '.###.'],
    },
    {
      tool: 'road',
      key: 'w',
      size: 1,
      clicks: [
        [15, 9],
        [19, 9],
        [19, 11],
        [19, 11],
      ],
      keys: `${CORNERS} Enter`,
      rows: ['#####', '....#', '....#'],
    },
    {
      tool: 'polygon',
      key: 'p',
      clicks: [
        [15, 9],
        [19, 9],
        [19, 11],
        [15, 11],
        [15, 9],
      ],
      keys: `${CORNERS} ${times(4, 'Left')} Enter Enter`,
      rows: Array(3).fill('#####'),
    },
  ] as {
    tool: string;
    key: string;
    size?: number;
    drag?: [number, number][];
    clicks?: [number, number][];
    keys: string;
    rows: string[];
  }[];

  test.each(cases)('$tool', async ({ key, size, drag, clicks, keys, rows }) => {
    const user = await begin();
    await chooseSized(user, key, size);
    const expected = withRows(15, 9, rows);
    await expectOneStep(
      user,
      () => (drag ? dragCells(user.page, ...drag) : clickCells(user.page, ...clicks!)),
      expected,
    );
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
});

describe('gestures', () => {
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
});

describe('the selection', () => {
  const selectF = async (user: User) => {
    await pressKeys(user.page, 'v Escape');
    await dragCells(user.page, [2, 2], [4, 5]);
    await user.sees('3 × 4 at 2, 2');
  };

  test('flips, turns, moves and deletes', async () => {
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

  test('uncovers what it passes over, and stops at the edge of the map', async () => {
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

  test('is made by keyboard too', async () => {
    const user = await begin(withRows(15, 9, F, EMPTY));
    await expectOneStep(user, () => pressKeys(user.page, `v ${DRAG} Delete`), EMPTY);
    await expectOneStep(user, () => pressKeys(user.page, 'Control+a Delete'), EMPTY);
  });

  test('is copied to another map, and a text map pastes as cells', async () => {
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
});

describe('pins', () => {
  const stopsOf = async (user: User) => {
    await settled(user.page);
    const { routes, places } = await user.map();
    return (routes[0]?.stops ?? []).map((stop) => places.find(({ id }) => id === stop)!.at.join());
  };

  test('are placed, dragged and pulled out of the line, each as one step', async () => {
    const user = await begin();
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
    const user = await begin();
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
});
