// A double of the parts of Electron that the host uses. The type checker holds it to Electron's own declarations,
// and it throws where Electron's documentation says that Electron would.
import { EventEmitter } from 'node:events';
import type * as Electron from 'electron';
import { vi } from 'vitest';

type Handler = Parameters<Electron.IpcMain['handle']>[1];

export function createElectronDouble(options: { documents: string; firstInstance?: boolean }) {
  let ready = false;
  const readiness = Promise.withResolvers<void>();
  const needsReady = (what: string): void => {
    if (!ready) throw new Error(`${what} cannot be used before the app is ready`);
  };
  const handlers = new Map<string, Handler>();
  const windows: BrowserWindow[] = [];
  const rendererEvents = new EventEmitter();
  const exposed: Record<string, unknown> = {};
  const pathsOfFiles = new WeakMap<File, string>();

  const app = Object.assign(new EventEmitter(), {
    requestSingleInstanceLock: vi.fn<Electron.App['requestSingleInstanceLock']>(() => options.firstInstance ?? true),
    whenReady: () => readiness.promise,
    getPath: () => options.documents,
    quit: vi.fn<Electron.App['quit']>(),
    exit: vi.fn<Electron.App['exit']>(),
    commandLine: { appendSwitch: vi.fn<Electron.CommandLine['appendSwitch']>() },
  }) satisfies Pick<Electron.App, 'requestSingleInstanceLock' | 'whenReady' | 'getPath' | 'quit' | 'exit'>;

  class WebContents extends EventEmitter implements Pick<Electron.WebContents, 'send' | 'getURL' | 'reload'> {
    url = '';
    reload = vi.fn<Electron.WebContents['reload']>();
    setWindowOpenHandler = vi.fn<Electron.WebContents['setWindowOpenHandler']>();
    getURL = (): string => this.url;
    send(channel: string, ...args: unknown[]): void {
      rendererEvents.emit(channel, { sender: ipcRenderer }, ...structuredClone(args));
    }
  }

  class BrowserWindow implements Pick<
    Electron.BrowserWindow,
    'loadURL' | 'isDestroyed' | 'isMinimized' | 'restore' | 'focus'
  > {
    readonly options: Electron.BrowserWindowConstructorOptions;
    readonly webContents = new WebContents();
    isDestroyed = vi.fn(() => false);
    isMinimized = vi.fn(() => false);
    restore = vi.fn<() => void>();
    focus = vi.fn<() => void>();
    constructor(given: Electron.BrowserWindowConstructorOptions) {
      needsReady('BrowserWindow');
      this.options = given;
      windows.push(this);
      app.emit('web-contents-created', {}, this.webContents);
    }
    async loadURL(url: string): Promise<void> {
      this.webContents.url = url;
    }
  }

  const protocol = {
    registerSchemesAsPrivileged: vi.fn<Electron.Protocol['registerSchemesAsPrivileged']>(() => {
      if (ready) throw new Error('registerSchemesAsPrivileged must be called before the app is ready');
    }),
    handle: vi.fn<Electron.Protocol['handle']>(() => needsReady('protocol.handle')),
  };
  const defaultSession = {
    setPermissionRequestHandler: vi.fn<Electron.Session['setPermissionRequestHandler']>(() => needsReady('session')),
    setPermissionCheckHandler: vi.fn<Electron.Session['setPermissionCheckHandler']>(() => needsReady('session')),
  };
  const dialog = {
    showOpenDialog: vi.fn<() => ReturnType<Electron.Dialog['showOpenDialog']>>(),
    showSaveDialog: vi.fn<() => ReturnType<Electron.Dialog['showSaveDialog']>>(),
    showMessageBox: vi.fn<() => ReturnType<Electron.Dialog['showMessageBox']>>(),
    showErrorBox: vi.fn<Electron.Dialog['showErrorBox']>(),
  };
  const Menu = {
    buildFromTemplate: vi.fn((template: Electron.MenuItemConstructorOptions[]) => template),
    setApplicationMenu: vi.fn<(template: Electron.MenuItemConstructorOptions[]) => void>(),
  };
  const ipcMain: Pick<Electron.IpcMain, 'handle'> = {
    handle(channel, handler) {
      if (handlers.has(channel)) throw new Error(`Attempted to register a second handler for '${channel}'`);
      handlers.set(channel, handler);
    },
  };

  /** Messages are copied both ways, as between processes. `from` replaces what is known of the sender. */
  async function invokeAs(from: object, channel: string, ...args: unknown[]): Promise<unknown> {
    const { webContents } = windows[0];
    const event = { sender: webContents, senderFrame: { url: webContents.url, parent: null }, ...from };
    const handler = handlers.get(channel);
    if (!handler) throw new Error(`No handler registered for '${channel}'`);
    return structuredClone(await handler(event as unknown as Electron.IpcMainInvokeEvent, ...structuredClone(args)));
  }

  const ipcRenderer = Object.assign(rendererEvents, {
    invoke: (channel, ...args: unknown[]) => invokeAs({}, channel, ...args),
  } satisfies Pick<Electron.IpcRenderer, 'invoke'>);
  const contextBridge: Pick<Electron.ContextBridge, 'exposeInMainWorld'> = {
    exposeInMainWorld: (name, api: unknown) => void (exposed[name] = api),
  };
  const webUtils: Electron.WebUtils = { getPathForFile: (file) => pathsOfFiles.get(file) ?? '' };
  const nativeTheme: Pick<Electron.NativeTheme, 'shouldUseDarkColors'> = { shouldUseDarkColors: false };

  const main = { app, BrowserWindow, dialog, ipcMain, Menu, nativeTheme, protocol, session: { defaultSession } };
  return {
    electron: { ...main, contextBridge, ipcRenderer, webUtils } satisfies Partial<
      Record<keyof typeof Electron, unknown>
    >,
    windows,
    exposed,
    invokeAs,
    channels: () => [...handlers.keys()],
    becomeReady: (): void => {
      ready = true;
      readiness.resolve();
    },
    /** A file as a drop from the desktop gives it. */
    droppedFile: (path: string): File => {
      const file = new File([], path.split(/[/\\]/).at(-1)!);
      pathsOfFiles.set(file, path);
      return file;
    },
  };
}
