// Starts the real Electron host, its preload and the renderer's side of the bridge against the double.
import { join } from 'node:path';
import { expect, onTestFinished, vi } from 'vitest';
import { scratchFolder } from '../../support/app-cli.ts';
import { createElectronDouble } from '../../support/app-electron.ts';

export async function launch({ args = [], firstInstance = true }: { args?: string[]; firstInstance?: boolean } = {}) {
  const folder = scratchFolder();
  const double = createElectronDouble({ documents: join(folder, 'Documents'), firstInstance });
  vi.resetModules();
  vi.doMock('electron', () => double.electron);
  const { startDesktop } = await import('../../../app/electron/desktop.ts');
  const { startGuardedService } = await import('../../../app/window/guarded-service.ts');
  const startService = vi.fn(async (options, emit) => {
    const service = startGuardedService(options, emit);
    onTestFinished(service.close);
    return service;
  });
  const argv = process.argv;
  process.argv = ['gridway', ...args];
  startDesktop(startService);
  process.argv = argv;

  async function openPage() {
    await import('../../../app/electron/preload.ts');
    const { electronHost } = await import('../../../renderer/host/electron.ts');
    const host = electronHost(double.exposed.gridway);
    const events = [];
    host.listen((event) => events.push(event));
    return { host, events };
  }

  async function ready() {
    double.becomeReady();
    await expect
      .poll(() => double.windows[0]?.webContents.url ?? double.electron.dialog.showErrorBox.mock.lastCall, {
        timeout: 120_000,
      })
      .toBeTruthy();
    expect(double.electron.dialog.showErrorBox).not.toHaveBeenCalled();
    return double.windows[0];
  }

  return { ...double, ...double.electron, folder, startService, ready, openPage };
}

export async function start() {
  const desktop = await launch();
  return { ...desktop, window: await desktop.ready(), ...(await desktop.openPage()) };
}

export function preventable(details = {}) {
  return { ...details, preventDefault: vi.fn() };
}
