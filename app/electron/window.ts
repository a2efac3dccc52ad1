import { join } from 'node:path';
import { BrowserWindow, nativeTheme, type IpcMainInvokeEvent } from 'electron';
import type { HostEvent } from '../service/host.ts';
import { EVENT_CHANNEL } from './channels.ts';
import { isOwnUrl, PAGE_URL } from './security.ts';

export class MainWindow {
  readonly native = new BrowserWindow({
    title: 'Gridway',
    width: 1440,
    height: 900,
    minWidth: 800,
    minHeight: 560,
    icon: join(import.meta.dirname, 'icon.png'),
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#1b1e24' : '#ffffff',
    webPreferences: {
      preload: join(import.meta.dirname, 'preload.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      // It would fetch dictionaries from the network.
      spellcheck: false,
    },
  });

  /** Events from before the page first listened, such as a file to open. */
  #early: HostEvent[] | null = [];

  async load(): Promise<void> {
    // Every gesture is saved and the service lives on, so a new page picks up where the old one was.
    this.native.webContents.on('render-process-gone', (_event, { reason }) => {
      if (['crashed', 'oom', 'killed'].includes(reason)) this.native.webContents.reload();
    });
    await this.native.loadURL(PAGE_URL);
  }

  send(event: HostEvent): void {
    if (this.#early) this.#early.push(event);
    else if (!this.native.isDestroyed()) this.native.webContents.send(EVENT_CHANNEL, event);
  }

  pageListens(): void {
    const early = this.#early ?? [];
    this.#early = null;
    for (const event of early) this.send(event);
  }

  /** Whether a message comes from our own page, in this window's top frame. */
  isSender({ sender, senderFrame }: IpcMainInvokeEvent): boolean {
    if (this.native.isDestroyed() || sender !== this.native.webContents) return false;
    return senderFrame?.parent === null && isOwnUrl(senderFrame.url);
  }

  raise(): void {
    if (this.native.isDestroyed()) return;
    if (this.native.isMinimized()) this.native.restore();
    this.native.focus();
  }
}
