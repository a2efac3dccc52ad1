// What a person does in the window, in their words.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeAll, expect } from 'vitest';
import { startApp, type App, type AppOptions } from '../support/app.ts';

/** Text for a map of open ground, with `#` wherever `wall` says. */
export function textMap(width: number, height: number, wall = (_x: number, _y: number) => false) {
  const row = (y: number) => Array.from({ length: width }, (_, x) => (wall(x, y) ? '#' : '.')).join('');
  return Array.from({ length: height }, (_, y) => row(y)).join('\n');
}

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
    await this.menu('File', 'Paste a text map…');
    await this.labelled('Text map').fill(text);
    await this.submit('Create map');
  }

  sees(text: string | RegExp) {
    return this.page.getByText(text).first().waitFor();
  }

  async saved() {
    await expect.poll(() => this.labelled('Saved state').textContent()).toBe('Saved');
  }

  /** Waits for the active route's final answer to cost this. */
  async seesCost(cost: number) {
    const shown = this.page.locator('.summary[aria-busy=false]').getByLabel('Cost', { exact: true });
    await expect.poll(async () => Number((await shown.allTextContents())[0]?.replace(',', ''))).toBeCloseTo(cost, 1.9);
  }

  /** Moves the pointer onto a cell of a map that is fitted to the view. The status bar must agree. */
  async pointAt([x, y]: readonly number[]) {
    const { width, height } = await this.map();
    await expect
      .poll(async () => {
        const view = (await this.page.getByRole('application').boundingBox())!;
        const zoom = Math.min((view.width - 48) / width, (view.height - 48) / height);
        await this.page.mouse.move(
          view.x + view.width / 2 + (x + 0.5 - width / 2) * zoom,
          view.y + view.height / 2 + (y + 0.5 - height / 2) * zoom,
        );
        return this.page.getByText(/^Cell \d/).allTextContents();
      })
      .toEqual([`Cell ${x}, ${y}`]);
  }

  async click(cell: readonly number[]) {
    await this.pointAt(cell);
    await this.page.mouse.down();
    await this.page.mouse.up();
    await this.saved();
  }

  async drag(from: readonly number[], to: readonly number[]) {
    await this.pointAt(from);
    await this.page.mouse.down();
    await this.pointAt(to);
    await this.page.mouse.up();
    await this.saved();
  }

  async planRoute(from: readonly number[], to: readonly number[]) {
    await this.menu('Route', 'New route');
    await this.sees('to place the start');
    await this.click(from);
    await this.click(to);
  }

  async paintWall(from: readonly number[], to: readonly number[]) {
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

/** One window for all of a file's tests, each of which begins on a map of its own. */
export function sharedWindow(beforeLoad?: AppOptions['beforeLoad']) {
  let app: App;
  beforeAll(async () => {
    // A small first map spares each file the drawing and preparing of the sample city.
    const folder = mkdtempSync(join(tmpdir(), 'gridway-first-'));
    writeFileSync(join(folder, 'first.txt'), textMap(3, 2));
    app = await startApp({ map: join(folder, 'first.txt'), beforeLoad });
    return async () => {
      await app.close();
      rmSync(folder, { recursive: true });
    };
  });
  afterEach(() => expect(app.errors.splice(0)).toEqual([]));
  return async (text: string) => {
    const user = new User(app);
    await user.labelled('Saved state').waitFor();
    if (await app.page.getByRole('dialog').count()) await user.button('Close').click();
    await user.pick('Routes');
    await user.pasteMap(text);
    return user;
  };
}
