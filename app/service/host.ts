// What the renderer needs from whichever host it runs in.
import type { Api, Download, ServiceEvent } from './api.ts';

export interface MenuItem {
  readonly action: string;
  readonly label: string;
  /** Such as `Mod+Shift+Z`, where Mod is Ctrl or Command. */
  readonly shortcut?: string;
  readonly enabled: boolean;
  readonly checked?: boolean;
}

export interface Menu {
  readonly label: string;
  /** Separators go between the groups. */
  readonly groups: readonly (readonly MenuItem[])[];
}

export type HostEvent =
  | ServiceEvent
  /** After `connected`, events may have been missed: fetch the map's state again. */
  | { readonly kind: 'connection'; readonly connected: boolean }
  /** A native menu item was chosen. */
  | { readonly kind: 'action'; readonly action: string }
  /** The system asked the app to open a file. */
  | { readonly kind: 'open-file'; readonly path: string };

export interface Host {
  readonly service: Api;
  /** Returns a function that stops listening. */
  listen(listener: (event: HostEvent) => void): () => void;
  /** Asks for a file, and gives a path that the service may read. Null if the user thinks better of it. */
  pickFile(purpose: 'map' | 'queries'): Promise<string | null>;
  /** The same for dropped files: the main one's path, with the rest (an image, a tileset) beside it. */
  acceptFiles(files: readonly File[]): Promise<string>;
  /** False if the user thinks better of it. */
  save(files: Download['files']): Promise<boolean>;
  /** Only where the host has native menus; elsewhere the renderer draws them. */
  readonly setMenus?: (menus: readonly Menu[]) => void;
}
