// A small map to try tools on, whose walls are read back as text.
import { expect } from 'vitest';
import { pressKeys, settled } from '../support/canvas.ts';
import { sharedWindow, textMap, type User } from './user.ts';

export const [WIDTH, HEIGHT] = [31, 19];
/** Open ground with an F at the top left, which no flip or turn leaves as it was. */
export const F = ['###', '#..', '##.', '#..'];
export const START = textMap(WIDTH, HEIGHT, (x, y) => F[y - 2]?.[x - 2] === '#');
export const EMPTY = textMap(WIDTH, HEIGHT);

/** As `sharedWindow`, with the wall chosen and the map in focus. */
export function sharedBoard() {
  const open = sharedWindow();
  return async (text = START) => {
    const user = await open(text);
    await user.pick('wall');
    await user.page.getByRole('application').focus();
    await settled(user.page);
    return user;
  };
}

async function bytesOf(user: User) {
  await settled(user.page);
  const { id, width, height } = await user.map();
  return [...(await user.app.service.copy({ map: id, rect: { x: 0, y: 0, width, height } })).cells];
}

export async function pictureOf(user: User) {
  const bytes = await bytesOf(user);
  const { width, height, terrains } = await user.map();
  return textMap(width, height, (x, y) => terrains.find(({ id }) => id === bytes[y * width + x])!.cost === null);
}

/** `text` with `rows` laid on it at (left, top). */
export function withRows(left: number, top: number, rows: string[], text = START) {
  const laid = (line: string, row = '') => line.slice(0, left) + row + line.slice(left + row.length);
  return text
    .split('\n')
    .map((line, y) => laid(line, rows[y - top]))
    .join('\n');
}

/** `act` must give `expected`, as one step whose undoing brings back the same bytes. */
export async function expectOneStep(user: User, act: () => Promise<unknown>, expected: string) {
  const [before, { undo }] = [await bytesOf(user), await user.map()];
  await act();
  await expect.poll(() => pictureOf(user)).toBe(expected);
  await pressKeys(user.page, 'Control+z');
  await expect.poll(() => bytesOf(user)).toEqual(before);
  expect((await user.map()).undo).toBe(undo);
}

export async function chooseSized(user: User, key: string, size?: number) {
  await pressKeys(user.page, key);
  if (size) await user.page.getByRole('spinbutton', { name: /in cells/ }).fill(String(size));
  await user.page.getByRole('application').focus();
}

/** The keyboard's cursor starts in the middle of the view, at (15, 9). */
export const times = (count: number, key: string) => Array(count).fill(`Arrow${key}`).join(' ');
export const DRAG = `Enter Enter ${times(4, 'Right')} ${times(4, 'Down')} Enter`;
