// Points at the map's cells as a person does, and reads back what the canvas shows.
import { decode } from 'fast-png';
import type { Page } from 'playwright-core';
import type { Point } from '../../core/map/geometry.ts';

export function saved(page: Page) {
  return page.getByLabel('Saved state').getByText('Saved', { exact: true }).waitFor();
}

/** Waits until every change is saved and the tiles in view have been drawn. */
export async function settled(page: Page) {
  await saved(page);
  await page.evaluate(() => new Promise(requestAnimationFrame));
  await page.locator('.map-view[aria-busy="false"]').waitFor();
}

export async function viewOf(page: Page) {
  const { box, view } = await page.locator('.map-view[data-view]').evaluate(async (element: HTMLElement) => {
    await new Promise(requestAnimationFrame);
    return { box: element.getBoundingClientRect().toJSON(), view: element.dataset.view ?? '' };
  });
  const [x, y, zoom] = view.split(',').map(Number);
  /** The middle of a cell, in the page's pixels. */
  const screenOf = (cell: Point): [number, number] => [
    box.x + box.width / 2 + (cell[0] + 0.5 - x) * zoom,
    box.y + box.height / 2 + (cell[1] + 0.5 - y) * zoom,
  ];
  return { x, y, zoom, box, screenOf };
}

export async function clickCells(page: Page, ...cells: Point[]) {
  const { screenOf } = await viewOf(page);
  for (const cell of cells) await page.mouse.click(...screenOf(cell));
}

/** Presses on the first cell and moves through the rest, without letting go. */
export async function holdCells(page: Page, ...[first, ...rest]: Point[]) {
  const { screenOf } = await viewOf(page);
  await page.mouse.move(...screenOf(first));
  await page.mouse.down();
  for (const cell of rest) await page.mouse.move(...screenOf(cell));
}

export async function dragCells(page: Page, ...cells: Point[]) {
  await holdCells(page, ...cells);
  await page.mouse.up();
}

export async function pressKeys(page: Page, keys: string) {
  for (const key of keys.split(' ')) await page.keyboard.press(key);
}

/** A screenshot, to be asked for the colours of device pixels or of the middles of cells. */
export async function photograph(page: Page) {
  const { screenOf } = await viewOf(page);
  const { data, width, channels } = decode(await page.screenshot());
  const ratio = await page.evaluate(() => devicePixelRatio);
  const pixel = (x: number, y: number) => {
    const at = (Math.floor(y) * width + Math.floor(x)) * channels;
    return `#${Buffer.from(data.subarray(at, at + 3)).toString('hex')}`;
  };
  const cell = (at: Point) => pixel(screenOf(at)[0] * ratio, screenOf(at)[1] * ratio);
  return { pixel, cell, ratio };
}
