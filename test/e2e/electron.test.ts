import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { remoteService } from '../../renderer/host/calls.ts';
import { scratchFolder } from '../support/app-cli.ts';
import { realDesktop, simulatedDesktop, type Desktop } from './desktops.ts';
import { textMap, User } from './user.ts';

/** Along row 41, round a wall that ends at row 40. */
const DETOUR = 90 + 2 * 21 * (Math.SQRT2 - 1);

class DesktopUser extends User {
  readonly desktop: Desktop;
  readonly errors: string[] = [];

  constructor(desktop: Desktop, folder: string) {
    const { page } = desktop;
    const service = remoteService((...call) => page.evaluate((call) => globalThis.gridway.call(...call), call));
    super({ page, folder, service });
    this.desktop = desktop;
    page.setDefaultTimeout(60_000);
    page.on('pageerror', (error) => this.errors.push(error.message));
  }

  override async menu(title: string, item: string) {
    await expect.poll(() => this.desktop.choose(title, item)).toBe(true);
  }

  async export(format: string) {
    const path = join(this.app.folder, `route.${format.toLowerCase()}`);
    await this.desktop.answerDialog(path);
    await this.button(`Export ${format}`).click();
    await expect.poll(() => existsSync(path)).toBe(true);
    return readFileSync(path, 'utf8');
  }
}

async function mainJob(startDesktop: (args: string[]) => Promise<Desktop>) {
  const folder = scratchFolder();
  const [library, first] = [`--library=${join(folder, 'library')}`, join(folder, 'first.txt')];
  writeFileSync(first, 'S..\n..E\n');
  let user = new DesktopUser(await startDesktop([library, first]), folder);
  onTestFinished(() => user.desktop.quit());
  await user.seesCost(1 + Math.SQRT2);
  expect(await user.page.evaluate(() => [typeof require, typeof process])).toEqual(['undefined', 'undefined']);

  await user.desktop.answerDialog(user.file('yard.txt', textMap(120, 70)));
  await user.menu('File', 'Import…');
  await user.sees('120 × 70 cells');
  await user.submit('Import');
  await user.click([10, 20]);
  await user.click([100, 20]);
  await user.seesCost(90);
  await user.paintWall([50, 0], [52, 40]);
  await user.seesCost(DETOUR);

  expect(JSON.parse(await user.export('JSON')).cost).toBeCloseTo(DETOUR, 9);
  expect(await user.export('CSV')).toMatch(/^route,x,y,.*\n[^,]+,10,20,/s);
  expect(user.errors).toEqual([]);

  await user.desktop.quit();
  user = new DesktopUser(await startDesktop([library]), folder);
  await user.seesCost(DETOUR);
}

test('the main job, on a double of Electron', () => mainJob(simulatedDesktop));

test.runIf(process.env.GRIDWAY_ELECTRON)('the main job, in real Electron', () => mainJob(realDesktop));
