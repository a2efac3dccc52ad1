import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test, vi } from 'vitest';
import { readArguments } from '../../../app/electron/arguments.ts';
import { scratchFolder } from '../../support/app-cli.ts';
import { launch, preventable, start } from './start.ts';

function textMap() {
  const path = join(scratchFolder(), 'yard.txt');
  writeFileSync(path, 'S.#..\n..#.E\n.....\n');
  return path;
}

test('arguments are read past Chromium switches, packaged or not', () => {
  const map = resolve('my town.gridway');
  expect(readArguments(['gridway', '--no-sandbox', 'my town.gridway'], false)).toEqual({ map });
  expect(readArguments(['electron', '.', '--library=maps'], true)).toEqual({ library: resolve('maps') });
  expect(readArguments(['gridway', pathToFileURL(map).href], false)).toEqual({ map });
});

test('the map that it is given opens in the library, and edits reach the page as events', async () => {
  const desktop = await launch({ args: [textMap()] });
  await desktop.ready();
  const { host, events } = await desktop.openPage();
  const map = await host.service.startMap({});
  expect(map.path).toBe(join(desktop.folder, 'Documents', 'Gridway', 'yard.gridway'));
  await host.service.edit({ map: map.id, label: 'Rename', edits: [{ kind: 'rename', name: 'Yard' }] });
  expect(events).toContainEqual(
    expect.objectContaining({ kind: 'changed', state: expect.objectContaining({ name: 'Yard' }) }),
  );
  expect(desktop.app.commandLine.appendSwitch).toHaveBeenCalledWith('enable-unsafe-swiftshader');
});

test('a Tiled map reaches a tileset outside its own folder', async () => {
  const project = scratchFolder();
  const path = join(project, 'maps', 'level.tmx');
  mkdirSync(join(project, 'maps'));
  writeFileSync(join(project, 'set.tsx'), '<tileset name="set"><tile id="0" type="wall"/></tileset>');
  writeFileSync(
    path,
    `<map orientation="orthogonal" width="2" height="1" tilewidth="8" tileheight="8">
      <tileset firstgid="1" source="../set.tsx"/>
      <layer name="floor" width="2" height="1"><data encoding="csv">1,2</data></layer>
    </map>`,
  );
  const desktop = await launch({ args: [path] });
  await desktop.ready();
  const { classes, notes } = await (await desktop.openPage()).host.service.previewImport({ path, options: {} });
  expect(classes).toContainEqual(expect.objectContaining({ key: '1', terrain: 'wall' }));
  expect(notes).toEqual([]);
});

test('a second instance hands over its map and quits', async () => {
  const map = textMap();
  const second = await launch({ args: [map], firstInstance: false });
  expect(second.app.quit).toHaveBeenCalled();
  expect(second.protocol.registerSchemesAsPrivileged).not.toHaveBeenCalled();

  const first = await launch();
  const window = await first.ready();
  window.isMinimized.mockReturnValue(true);
  first.app.emit('second-instance', {}, [], '/', second.app.requestSingleInstanceLock.mock.lastCall[0]);
  expect(window.restore).toHaveBeenCalled();
  // The page was not listening yet.
  const { host, events } = await first.openPage();
  await expect.poll(() => events).toContainEqual({ kind: 'open-file', path: map });
  expect(await host.service.openMap({ path: map })).toMatchObject({ width: 5 });
});

test('a file that macOS opens before the app is ready is the first map', async () => {
  const desktop = await launch();
  const event = preventable();
  desktop.app.emit('open-file', event, textMap());
  await desktop.ready();
  expect(event.preventDefault).toHaveBeenCalled();
  expect(await (await desktop.openPage()).host.service.startMap({})).toMatchObject({ width: 5, height: 3 });
});

test('quitting waits for the service, and a crashed page is reloaded', async () => {
  const { app, window, host } = await start();
  window.webContents.emit('render-process-gone', {}, { reason: 'launch-failed' });
  window.webContents.emit('render-process-gone', {}, { reason: 'oom' });
  expect(window.webContents.reload).toHaveBeenCalledOnce();

  await host.service.recentMaps({});
  const event = preventable();
  app.emit('will-quit', event);
  expect(event.preventDefault).toHaveBeenCalled();
  expect(app.exit).not.toHaveBeenCalled();
  await expect.poll(() => app.exit.mock.calls).toEqual([[]]);
});

test('a failure to start is shown', async () => {
  const { startService, becomeReady, dialog, app } = await launch();
  startService.mockRejectedValue(new Error('No library'));
  becomeReady();
  await expect.poll(() => app.exit.mock.calls).toEqual([[1]]);
  expect(dialog.showErrorBox).toHaveBeenCalledWith('Gridway could not start', 'No library');
});

test('saving asks before it replaces a file that the user did not name', async () => {
  const { host, dialog, folder } = await start();
  const files = ['map.yaml', 'map.pgm'].map((name) => ({ name, bytes: new TextEncoder().encode(name) }));
  dialog.showSaveDialog.mockResolvedValueOnce({ canceled: true, filePath: '' });
  expect(await host.save(files)).toBe(false);

  writeFileSync(join(folder, 'map.pgm'), 'old');
  dialog.showSaveDialog.mockResolvedValue({ canceled: false, filePath: join(folder, 'lab.yaml') });
  dialog.showMessageBox.mockResolvedValueOnce({ response: 0, checkboxChecked: false });
  expect(await host.save(files)).toBe(false);
  expect([existsSync(join(folder, 'lab.yaml')), readFileSync(join(folder, 'map.pgm'), 'utf8')]).toEqual([false, 'old']);

  dialog.showMessageBox.mockResolvedValueOnce({ response: 1, checkboxChecked: false });
  expect(await host.save(files)).toBe(true);
  expect(['lab.yaml', 'map.pgm'].map((name) => readFileSync(join(folder, name), 'utf8'))).toEqual([
    'map.yaml',
    'map.pgm',
  ]);
});

const item = (action, shortcut) => ({ action, label: action, shortcut, enabled: true });
const EDIT_MENU = { label: 'Edit', groups: [[item('undo', 'Mod+Z'), item('brush', 'B')], [item('zoom', 'Mod++')]] };

async function editMenuOn(platform) {
  const { host, events, Menu } = await start();
  const spy = vi.spyOn(process, 'platform', 'get').mockReturnValue(platform);
  onTestFinished(() => spy.mockRestore());
  host.setMenus([EDIT_MENU]);
  const template = Menu.setApplicationMenu.mock.lastCall[0];
  return { events, template, items: template.find(({ label }) => label === 'Edit').submenu };
}

test('menus show shortcuts, leave them to the page, and send their actions', async () => {
  const { items, events } = await editMenuOn('linux');
  expect(items).toMatchObject([
    { accelerator: 'CommandOrControl+Z', registerAccelerator: false },
    { accelerator: 'B', registerAccelerator: false },
    { type: 'separator' },
    { accelerator: 'CommandOrControl+Plus' },
  ]);
  items[1].click();
  expect(events).toContainEqual({ kind: 'action', action: 'brush' });
});

test('on macOS the menus leave typing and editing keys to text fields', async () => {
  const { items, template } = await editMenuOn('darwin');
  expect(template[0]).toEqual({ role: 'appMenu' });
  expect(items.flatMap(({ accelerator }) => accelerator ?? [])).toEqual(['CommandOrControl+Plus']);
  expect(items.at(-1).submenu.map(({ role }) => role)).toEqual(['undo', 'redo', 'cut', 'copy', 'paste', 'selectAll']);
});
