import { InputError } from '../../core/errors.ts';
import type { Exported } from '../../core/formats/format.ts';
import type { Task } from '../../core/task.ts';
import type { Download } from '../service/api.ts';

const MAX_DOWNLOAD_BYTES = 2 ** 30;

export function downloadOf({ files, notes }: Exported, task?: Task): Download {
  let total = 0;
  const gather = (parts: Iterable<Uint8Array | string>): Uint8Array =>
    Buffer.concat(
      Array.from(parts, (part) => {
        task?.checkpoint();
        // Always a copy: a writer may use its buffer again.
        const bytes = Buffer.from(part);
        total += bytes.length;
        if (total <= MAX_DOWNLOAD_BYTES) return bytes;
        throw new InputError('the app exports at most 1 GB: crop the map, or use the command line');
      }),
    );
  return { files: files.map(({ name, parts }) => ({ name, bytes: gather(parts) })), notes };
}

export function singleDownload(name: string, parts: Iterable<Uint8Array | string>): Download {
  return downloadOf({ files: [{ name, parts }], notes: [] });
}
