// Electron's security checklist, as far as it concerns the whole app. The window's part is in `window.ts`, the check
// of senders in `ipc.ts`, and the fuses in `electron-builder.yml`.
import { app, protocol, session } from 'electron';
import { rendererFolder } from '../build/renderer-folder.ts';
import { loadPage } from '../window/page.ts';

const SCHEME = 'gridway';
export const PAGE_URL = `${SCHEME}://app/`;

const PERMISSIONS = ['clipboard-read', 'clipboard-sanitized-write'];

export function isOwnUrl(url: string | undefined): boolean {
  return url?.startsWith(PAGE_URL) ?? false;
}

/** Before the app is ready. */
export function lockDown(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true } },
  ]);
  app.on('web-contents-created', (_event, contents) => {
    contents.on('will-frame-navigate', (event) => {
      // The page may reload itself.
      if (event.url !== PAGE_URL || !event.isMainFrame) event.preventDefault();
    });
    contents.on('will-attach-webview', (event) => event.preventDefault());
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
  });
}

/** Once the app is ready. */
export async function servePage(): Promise<void> {
  const page = loadPage(await rendererFolder());
  protocol.handle(SCHEME, ({ url }) => {
    const file = isOwnUrl(url) ? page.get(new URL(url).pathname.slice(1)) : undefined;
    return file ? new Response(file.bytes, { headers: file.headers }) : new Response(null, { status: 404 });
  });
  const allows = (permission: string, url?: string): boolean => PERMISSIONS.includes(permission) && isOwnUrl(url);
  session.defaultSession.setPermissionRequestHandler((contents, permission, answer) =>
    answer(allows(permission, contents.getURL())),
  );
  session.defaultSession.setPermissionCheckHandler((contents, permission) => allows(permission, contents?.getURL()));
}
