import { constants, createWriteStream } from 'node:fs';
import { copyFile, mkdir, mkdtemp, rm } from 'node:fs/promises';
import type { IncomingMessage } from 'node:http';
import { tmpdir } from 'node:os';
import { join, parse } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { InputError } from '../../core/errors.ts';
import { isMapFile } from '../files/names.ts';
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
    this.#folder ??= mkdtemp(join(tmpdir(), 'gridway-uploads-'));
    const folder = join(await this.#folder, group);
    await mkdir(folder, { recursive: true });
    const path = join(folder, name);
    await pipeline(request, createWriteStream(path, { flags: 'wx' }));
    return isMapFile(path) ? this.#keepInLibrary(path) : path;
  }

  async close(): Promise<void> {
    if (this.#folder) await rm(await this.#folder, { recursive: true, force: true });
  }

  /** A `.gridway` file is edited in place, so it must outlast the server. */
  async #keepInLibrary(path: string): Promise<string> {
    const { name, ext } = parse(path);
    for (let copy = 1; ; copy++) {
      const kept = join(this.#library, copy === 1 ? name + ext : `${name} ${copy}${ext}`);
      try {
        await copyFile(path, kept, constants.COPYFILE_EXCL);
        return kept;
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
      }
    }
  }
}
