// What a person does in the window, in their words.
import { mkdtempDisposableSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeAll, expect } from 'vitest';
import type { Point } from '../../core/map/geometry.ts';
import { startApp, type App, type AppOptions } from '../support/app.ts';
import { clickCells, dragCells, saved, settled, viewOf } from '../support/canvas.ts';

/** Text for a map of open ground, with `#` wherever `wall` says. */
export function textMap(width: number, height: number, wall = (_x: number, _y: number) => false) {
  const row = (y: number) => Array.from({ length: width }, (_, x) => (wall(x, y) ? '#' : '.')).join('');
  return Array.from({ length: height }, (_, y) => row(y)).join('\n');
}

/** The length of the shortest way over open ground, with eight neighbours. */
export const octile = (across: number, down: number) =>
  Math.max(across, down) + Math.min(across, down) * (Math.SQRT2 - 1);

export class User {
  readonly app: App;

  constructor(app: App) {
    this.app = app;
  }

  get page() {
    return this.app.page;
  }

  /** The open map, as the service has it. */
  async map() {
    return (await this.app.service.startMap({}))!;
  }

  async savedMap() {
    await this.saved();
    return this.map();
  }

  file(name: string, content: string | Uint8Array) {
    writeFileSync(join(this.app.folder, name), content);
    return join(this.app.folder, name);
  }

  labelled(name: string) {
    return this.page.getByLabel(name, { exact: true });
  }

  button(name: string | RegExp) {
    return this.page.getByRole('button', { name, exact: true });
  }

  pick(name: string) {
    return this.page.getByRole('radio', { name, exact: true }).click();
  }

  async type(label: string, text: string) {
    await this.labelled(label).fill(text);
    await this.page.keyboard.press('Enter');
  }

  async menu(title: string, item: string) {
    await this.page.getByRole('menuitem', { name: title, exact: true }).click();
    await this.page.getByRole('menu').getByText(item, { exact: true }).click();
  }

  async submit(label: string) {
    await this.page.getByRole('dialog').getByRole('button', { name: label, exact: true }).click();
    await this.page.getByRole('dialog').waitFor({ state: 'detached' });
  }

  async pasteMap(text: string) {
    await this.page.evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', text);
      dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
    }, text);
    await this.button('Create map').press('Enter');
    await this.page.getByRole('dialog').waitFor({ state: 'detached' });
  }

  sees(text: string | RegExp) {
    return this.page.getByText(text).first().waitFor();
  }

  async saved() {
    await saved(this.page);
  }

  /** Waits for the active route's final answer to cost this. */
  async seesCost(cost: number) {
    const shown = this.page.locator('.summary[aria-busy=false]').getByLabel('Cost', { exact: true });
    await expect.poll(async () => Number((await shown.allTextContents())[0]?.replace(',', ''))).toBeCloseTo(cost, 1.9);
  }

  async pointAt(cell: Point) {
    await settled(this.page);
    await this.page.mouse.move(...(await viewOf(this.page)).screenOf(cell));
  }

  async click(cell: Point) {
    await settled(this.page);
    await clickCells(this.page, cell);
    await this.saved();
  }

  async drag(from: Point, to: Point) {
    await settled(this.page);
    await dragCells(this.page, from, to);
    await this.saved();
  }

  async planRoute(from: Point, to: Point) {
    await this.menu('Route', 'New route');
    await this.sees('to place the start');
    await this.click(from);
    await this.click(to);
  }

  async paintWall(from: Point, to: Point) {
    await this.pick('wall');
    await this.menu('Tools', 'Rectangle');
    await this.drag(from, to);
  }

  /** The text of each cell of a table's rows that are on show. */
  rowsOf(table: string) {
    return this.page
      .getByRole('grid', { name: table })
      .locator('tr[aria-rowindex]')
      .evaluateAll((rows) => rows.map((row) => [...row.children].map((cell) => cell.textContent.trim())));
  }

  /** The map, once it is still, must look different after `act`. Gives how it looked before. */
  async expectRedraw(act: () => Promise<unknown>) {
    let before = '';
    await expect.poll(async () => before === (before = await this.glance())).toBe(true);
    await act();
    await expect.poll(async () => (await this.glance()) === before).toBe(false);
    return before;
  }

  /** A picture of the middle of the map, clear of the legends and the minimap. */
  async glance() {
    const { x, y, width, height } = (await this.page.getByRole('application').boundingBox())!;
    const clip = { x: x + 0.4 * width, y: y + 0.2 * height, width: 0.25 * width, height: 0.5 * height };
    return (await this.page.screenshot({ clip })).toString('base64');
  }
}

/** One window for all of a file's tests, each of which begins on a map of its own, given as text. */
export function sharedWindow(options: AppOptions = {}) {
  const shared = sharedApp(options);
  return async (text: string) => {
    const user = new User(shared());
    await user.labelled('Saved state').waitFor();
    if (await user.page.getByRole('dialog').count()) await user.button('Close').click();
    await user.page.locator('dialog').waitFor({ state: 'detached' });
    await user.page.getByRole('radio', { name: 'Routes', exact: true }).check();
    await user.pasteMap(text);
    return user;
  };
}

/** One app for all of a file's tests, none of which may leave an error in its console. */
export function sharedApp(options: AppOptions) {
  let app: App;
  beforeAll(async () => {
    // A small first map spares each file the drawing and preparing of the sample city.
    using folder = mkdtempDisposableSync(join(tmpdir(), 'gridway-first-'));
    writeFileSync(join(folder.path, 'first.txt'), textMap(3, 2));
    app = await startApp({ ...options, map: join(folder.path, 'first.txt') });
    await settled(app.page);
    return () => app.close();
  });
  afterEach(() => expect(app.errors.splice(0)).toEqual([]));
  return () => app;
}
