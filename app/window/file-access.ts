import { realpath } from 'node:fs/promises';
import { resolve } from 'node:path';
import { InputError } from '../../core/errors.ts';
import { isInside } from '../files/paths.ts';

/** The files that a page may name: those in the library, and those that the user handed over. */
export class FileAccess {
  readonly #library: string;
  readonly #granted = new Set<string>();

  constructor(library: string) {
    this.#library = resolve(library);
  }

  grant(path: string): string {
    const absolute = resolve(path);
    this.#granted.add(absolute);
    return absolute;
  }

  async check(path: string): Promise<void> {
    // A path with `..` in it may lead elsewhere than it reads, by way of a link.
    const allowed = path === resolve(path) && (this.#granted.has(path) || (await this.#inLibrary(path)));
    if (!allowed) throw new InputError(`${path}: not a file in the library, nor one that Gridway was given`);
  }

  async #inLibrary(path: string): Promise<boolean> {
    // By name first, so that the disk is asked nothing about other places; then with links followed.
    if (!isInside(this.#library, path)) return false;
    return Promise.all([realpath(this.#library), realpath(path)]).then(
      ([library, file]) => isInside(library, file),
      () => false,
    );
  }
}
