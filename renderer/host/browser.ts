import { unpack } from '../../app/browser/wire.ts';
import type { Host } from '../../app/service/host.ts';
import type { Outcome } from '../../app/window/protocol.ts';
import { valueOf } from './calls.ts';
import { createListeners } from './listeners.ts';
import { mainFile } from './main-file.ts';
import { connectSocket } from './socket.ts';

/** Long enough for the browser to have begun reading a download. */
const DOWNLOAD_KEPT_MS = 60_000;

export function browserHost(): Host {
  const { listen, emit } = createListeners();
  return {
    service: connectSocket(location.href, emit).service,
    listen,
    async pickFile(purpose) {
      // Some maps are several files, and the server sees only what it is sent.
      const files = await chooseFiles(purpose === 'map');
      return files.length > 0 ? upload(files) : null;
    },
    acceptFiles: upload,
    async save(files) {
      for (const { name, bytes } of files) download(name, bytes);
      return true;
    },
  };
}

function chooseFiles(multiple: boolean): Promise<File[]> {
  const input = Object.assign(document.createElement('input'), { type: 'file', multiple });
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => resolve([...(input.files ?? [])]);
    input.click();
  });
}

async function upload(files: readonly File[]): Promise<string> {
  const main = files.indexOf(mainFile(files));
  const group = crypto.randomUUID();
  const paths = await Promise.all(
    files.map(async (file) => {
      const response = await fetch(`uploads/${group}/${encodeURIComponent(file.name)}`, { method: 'PUT', body: file });
      if (!response.ok) throw new Error(`${file.name} could not be sent: ${response.statusText}`);
      return valueOf(unpack(await response.arrayBuffer()) as Outcome<string>);
    }),
  );
  return paths[main];
}

function download(name: string, bytes: Uint8Array): void {
  const href = URL.createObjectURL(new Blob([bytes as Uint8Array<ArrayBuffer>], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_KEPT_MS);
}
