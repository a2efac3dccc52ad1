import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { preventable, start } from './start.ts';

test('the window is sandboxed and isolated, and loosens nothing', async () => {
  const { window, exposed } = await start();
  expect(window.options.webPreferences).toEqual({
    preload: expect.stringMatching(/preload\.cjs$/),
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
    spellcheck: false,
  });
  expect(Object.keys(exposed.gridway).sort()).toEqual(['acceptFile', 'call', 'listen', 'pickFile', 'save', 'setMenus']);
});

test('the page comes from a scheme of its own, under a strict policy', async () => {
  const { window, protocol } = await start();
  expect(protocol.registerSchemesAsPrivileged.mock.calls).toEqual([
    [[{ scheme: 'gridway', privileges: { standard: true, secure: true, supportFetchAPI: true } }]],
  ]);
  const get = async (url) => protocol.handle.mock.lastCall[1](new Request(new URL(url, window.webContents.url)));
  const page = await get('');
  expect(page.headers.get('content-security-policy')).toMatch(/default-src 'none'; script-src 'self';/);
  const script = await get(/src="([^"]+\.js)"/.exec(await page.text())[1]);
  expect(script.headers.get('content-type')).toBe('text/javascript');
  for (const url of ['../package.json', '..%2Fpackage.json', 'gridway://other/'])
    expect((await get(url)).status).toBe(404);
});

test('the page cannot leave, open windows or embed others', async () => {
  const { webContents } = (await start()).window;
  const isStopped = (name, details) => {
    const event = preventable(details);
    webContents.emit(name, event);
    return event.preventDefault.mock.calls.length > 0;
  };
  for (const url of ['https://example.com/', 'file:///map.txt', 'gridway://app.example/']) {
    expect(isStopped('will-frame-navigate', { url, isMainFrame: true })).toBe(true);
  }
  expect(isStopped('will-frame-navigate', { url: webContents.url, isMainFrame: true })).toBe(false);
  expect(isStopped('will-attach-webview')).toBe(true);
  expect(webContents.setWindowOpenHandler.mock.lastCall[0]({ url: webContents.url })).toEqual({ action: 'deny' });
});

test('only the clipboard is permitted, and only to our page', async () => {
  const { window, session } = await start();
  const answers = (contents, permission) => {
    const given = [session.defaultSession.setPermissionCheckHandler.mock.lastCall[0](contents, permission)];
    session.defaultSession.setPermissionRequestHandler.mock.lastCall[0](contents, permission, (it) => given.push(it));
    return given;
  };
  expect(answers(window.webContents, 'clipboard-read')).toEqual([true, true]);
  expect(answers(window.webContents, 'media')).toEqual([false, false]);
  expect(answers({ getURL: () => 'https://example.com/' }, 'clipboard-read')).toEqual([false, false]);
});

test('every channel checks its sender and its message', async () => {
  const { channels, invokeAs, window } = await start();
  const strangers = [
    { sender: {} },
    { senderFrame: null },
    { senderFrame: { url: 'https://example.com/', parent: null } },
    { senderFrame: { url: window.webContents.url, parent: {} } },
  ];
  expect(channels()).toHaveLength(6);
  for (const channel of channels()) {
    for (const from of strangers)
      expect((await invokeAs(from, channel)).error.message).toMatch(/Only the Gridway window/);
    expect((await invokeAs({}, channel, 42)).error.name).toBe('ZodError');
  }
  const { error } = await invokeAs({}, 'save', [{ name: '../map.txt', bytes: new Uint8Array(1) }]);
  expect(error.name).toBe('ZodError');
});

test('a file may be named only once the user has picked or dropped it', async () => {
  const { host, folder, dialog, droppedFile } = await start();
  const [picked, dropped] = ['picked.txt', 'dropped.txt'].map((name) => join(folder, name));
  for (const path of [picked, dropped]) {
    writeFileSync(path, '..#\n...\n');
    await expect(host.service.openMap({ path })).rejects.toMatchObject({
      name: 'InputError',
      message: expect.stringContaining('not a file in'),
    });
  }
  dialog.showOpenDialog.mockResolvedValue({ canceled: false, filePaths: [picked] });
  for (const path of [await host.pickFile('map'), await host.acceptFiles([droppedFile(dropped)])]) {
    expect(await host.service.openMap({ path })).toMatchObject({ width: 3, height: 2 });
  }
  await expect(host.acceptFiles([new File([], picked)])).rejects.toThrow(/not a file on this computer/);
});
