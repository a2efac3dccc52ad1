// The app's life: one instance, one window, one service.
import { join } from 'node:path';
import { app, dialog } from 'electron';
import { z } from 'zod';
import type { ServiceEvent } from '../service/api.ts';
import type { GuardedService, WindowOptions } from '../window/guarded-service.ts';
import { readArguments } from './arguments.ts';
import { answerPage } from './ipc.ts';
import { showMenus } from './menus.ts';
import { lockDown, servePage } from './security.ts';
import { MainWindow } from './window.ts';

type StartService = (options: WindowOptions, emit: (event: ServiceEvent) => void) => Promise<GuardedService>;

const handOverSchema = z.object({ map: z.string() });

export function startDesktop(startService: StartService): void {
  const given = readArguments(process.argv, Boolean(process.defaultApp));
  if (!app.requestSingleInstanceLock(given.map ? { map: given.map } : {})) return app.quit();
  lockDown();
  // Without it, a machine with no usable GPU has no WebGL. Only our own shaders ever run.
  app.commandLine.appendSwitch('enable-unsafe-swiftshader');

  let startWith = given.map;
  let open = (path: string): void => void (startWith = path);
  let window: MainWindow | undefined;
  app.on('open-file', (event, path) => {
    event.preventDefault();
    open(path);
  });
  app.on('second-instance', (_event, _argv, _folder, data) => {
    const handedOver = handOverSchema.safeParse(data);
    if (handedOver.success) open(handedOver.data.map);
    window?.raise();
  });
  app.on('window-all-closed', () => app.quit());

  async function start(): Promise<void> {
    const library = given.library ?? join(app.getPath('documents'), 'Gridway');
    const first = startWith;
    // Tiled projects keep their tilesets in a folder beside that of their maps.
    const service = await startService({ library, startWith: first, siblingScope: 'tilesets' }, (event) =>
      window?.send(event),
    );
    app.once('will-quit', (event) => {
      event.preventDefault();
      void service.close().finally(() => app.exit());
    });
    await servePage();
    showMenus([], () => {});
    const opened = (window = new MainWindow());
    answerPage(opened, service);
    open = (path) => opened.send({ kind: 'open-file', path: service.grant(path) });
    if (startWith && startWith !== first) open(startWith);
    await opened.load();
  }

  app
    .whenReady()
    .then(start)
    .catch((error: unknown) => {
      dialog.showErrorBox('Gridway could not start', error instanceof Error ? error.message : String(error));
      app.exit(1);
    });
}
