// What passes between the renderer and either windowed host.
import type { Download } from '../service/api.ts';
import type { Host, HostEvent, Menu } from '../service/host.ts';

/** How a call ended. An error goes as plain data, because neither transport keeps a thrown error's name. */
export type Outcome<Value = unknown> =
  | { readonly value: Value }
  | { readonly error: { readonly name: string; readonly message: string } };

/** From the browser host's server to its page. */
export type ServerMessage = { readonly id: number; readonly outcome: Outcome } | { readonly event: HostEvent };

/** All that Electron's preload gives the page, as `window.gridway`. */
export interface Bridge {
  call(name: string, args: unknown): Promise<Outcome>;
  listen(listener: (event: HostEvent) => void): void;
  pickFile(purpose: Parameters<Host['pickFile']>[0]): Promise<Outcome<string | null>>;
  acceptFile(file: File): Promise<Outcome<string>>;
  save(files: Download['files']): Promise<Outcome<boolean>>;
  setMenus(menus: readonly Menu[]): Promise<Outcome<void>>;
}
