import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import type { IncomingMessage } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { InputError } from '../../core/errors.ts';
import { writeFile } from '../files/atomic.ts';
import { isMapFile } from '../files/names.ts';
import { vacantPath } from '../files/paths.ts';
import { fileNameSchema } from '../window/protocol.ts';

const MAX_BYTES = 2 ** 31;
const GROUP_NAME = /^[\w-]{1,64}$/;

/** A page cannot say where a file is, so it sends the file. */
export class Uploads {
  readonly #library: string;
  #folder?: Promise<string>;

  constructor(library: string) {
    this.#library = library;
  }

  /** Stores a request's body and returns its path. The files of a group lie side by side. */
  async receive(group: string, name: string, request: IncomingMessage): Promise<string> {
    if (!GROUP_NAME.test(group) || !fileNameSchema.safeParse(name).success) {
      throw new InputError('an upload needs a plain file name');
    }
    // Node reads no more of a body than this header says.
    if (!(Number(request.headers['content-length']) <= MAX_BYTES)) {
      throw new InputError(`${name}: a browser can send files of up to 2 GB: give this one to gridway serve by name`);
    }
    // A `.gridway` file is edited in place, so it must outlast the server.
    const path = isMapFile(name) ? vacantPath(this.#library, name) : join(await this.#folderOf(group), name);
    await writeFile(path, request);
    return path;
  }

  async #folderOf(group: string): Promise<string> {
    this.#folder ??= mkdtemp(join(tmpdir(), 'gridway-uploads-'));
    const folder = join(await this.#folder, group);
    await mkdir(folder, { recursive: true });
    return folder;
  }

  async close(): Promise<void> {
    if (this.#folder) await rm(await this.#folder, { recursive: true, force: true });
  }
}
