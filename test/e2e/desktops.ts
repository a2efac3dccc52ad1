// The desktop app, driven through its native menus and dialogs: in real Electron, or where its binary is missing, as
// the real host on a double of Electron with its page in Chromium.
import { _electron, type Page } from 'playwright-core';
import { launch } from '../app/electron/start.ts';
import { launchChromium } from '../support/app-browser.ts';
import { ROOT } from '../support/app-server.ts';

export interface Desktop {
  page: Page;
  /** Whether the menu had that item, enabled. */
  choose(menu: string, item: string): Promise<boolean>;
  /** What the next file dialog, to open or to save, is given. */
  answerDialog(path: string): Promise<void>;
  quit(): Promise<void>;
}

export async function realDesktop(args: string[]): Promise<Desktop> {
  const electron = await _electron.launch({ args: [ROOT, ...args], chromiumSandbox: true });
  return {
    page: await electron.firstWindow(),
    choose: (menu, item) =>
      electron.evaluate(
        ({ Menu }, [menu, item]) => {
          const items = Menu.getApplicationMenu()?.items.find(({ label }) => label === menu)?.submenu?.items;
          const found = items?.find(({ label, enabled }) => label === item && enabled);
          found?.click();
          return found !== undefined;
        },
        [menu, item],
      ),
    answerDialog: (path) =>
      electron.evaluate(({ dialog }, path) => {
        dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [path] });
        dialog.showSaveDialog = async () => ({ canceled: false, filePath: path });
      }, path),
    quit: () => electron.close(),
  };
}

export async function simulatedDesktop(args: string[]): Promise<Desktop> {
  const host = await launch({ args });
  const window = await host.ready();
  await import('../../app/electron/preload.ts');
  const bridge = host.exposed.gridway;
  const browser = await launchChromium();
  const page = await browser.newPage();

  // Chromium knows no scheme of ours, so the page gets a name that exists nowhere, and the host answers for it.
  await page.route('**', async (route) => {
    const url = new URL(new URL(route.request().url()).pathname, window.webContents.url);
    const response = await host.protocol.handle.mock.lastCall[1](new Request(url));
    const body = Buffer.from(await response.arrayBuffer());
    await route.fulfill({ status: response.status, headers: Object.fromEntries(response.headers), body });
  });
  const deliver = (event) => page.evaluate((event) => globalThis.hear(event), event).catch(() => {});
  await page.exposeFunction('cross', (method, args) =>
    method === 'listen' ? bridge.listen(deliver) : bridge[method](...args),
  );
  await page.addInitScript((methods) => {
    globalThis.gridway = Object.fromEntries(
      methods.map((method) => [method, (...args) => globalThis.cross(method, args)]),
    );
    globalThis.gridway.listen = (listener) => {
      globalThis.hear = listener;
      void globalThis.cross('listen');
    };
  }, Object.keys(bridge));
  await page.goto('https://gridway.invalid/');

  return {
    page,
    async choose(menu, item) {
      const items = host.Menu.setApplicationMenu.mock.lastCall[0].find(({ label }) => label === menu)?.submenu;
      const found = items?.find(({ label, enabled }) => label === item && enabled);
      found?.click();
      return found !== undefined;
    },
    async answerDialog(path) {
      host.dialog.showOpenDialog.mockResolvedValue({ canceled: false, filePaths: [path] });
      host.dialog.showSaveDialog.mockResolvedValue({ canceled: false, filePath: path });
    },
    async quit() {
      await browser.close();
      await new Promise((exited) => {
        host.app.exit.mockImplementation(exited);
        host.app.emit('will-quit', { preventDefault() {} });
      });
    },
  };
}
