import { accessSync, constants, statSync, type BigIntStats } from 'node:fs';
import { dirname } from 'node:path';

/** Follows what becomes of an open file. SQLite would go on writing to one that was deleted. */
export class FileStatus {
  readonly #path: string;
  readonly #opened: BigIntStats;

  constructor(path: string) {
    this.#path = path;
    this.#opened = statSync(path, { bigint: true });
  }

  /** The path now leads nowhere, or to another file. */
  get gone(): boolean {
    try {
      const { dev, ino } = statSync(this.#path, { bigint: true });
      return dev !== this.#opened.dev || ino !== this.#opened.ino;
    } catch {
      return true;
    }
  }

  /** Why the file cannot be written, if it cannot. */
  get obstacle(): string | null {
    if (this.gone) return 'the file was moved, replaced or deleted';
    if (!isWritable(this.#path)) return 'the file is read-only';
    // The journal is written beside the file.
    return isWritable(dirname(this.#path)) ? null : "the file's folder is read-only";
  }
}

function isWritable(path: string): boolean {
  try {
    accessSync(path, constants.W_OK);
    // An administrator may write anything, but a file marked read-only was marked for a reason.
    const stats = statSync(path);
    return !stats.isFile() || (stats.mode & 0o222) !== 0;
  } catch {
    return false;
  }
}
