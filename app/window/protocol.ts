// What passes between the renderer and either windowed host.
import { z } from 'zod';
import type { Download } from '../service/api.ts';
import type { Host, HostEvent, Menu } from '../service/host.ts';

/** A call's envelope. The service's thread checks what is inside. */
export const callSchema = z.object({ name: z.string().max(64), args: z.record(z.string(), z.unknown()) });

/** Nothing that could lead out of a folder, on any system. */
export const fileNameSchema = z.string().regex(/^(?!\.+$)[^/\\\p{Cc}]{1,255}$/u);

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
