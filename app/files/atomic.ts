// A file is written under another name beside its place, and takes its own name only once it is whole and on disk.
import { dirname, join } from 'node:path';
import { InputError } from '../../core/errors.ts';
import { newDraftPath, removeDrafts } from './drafts.ts';
import { codeOf, fileError, onFile } from './errors.ts';
import { fs } from './fs.ts';

export interface WriteOptions {
  /** Replace a file that is there already. */
  readonly force?: boolean;
}

export type Parts = Iterable<Uint8Array | string> | AsyncIterable<Uint8Array | string>;

export class FileExistsError extends InputError {
  constructor(path: string) {
    super(`${path} already exists: choose another name, or replace it with --force`);
  }
}

/** Refuses early, before long work, what writing would refuse at the end. */
export function checkVacant(path: string, { force }: WriteOptions = {}): void {
  const found = onFile(path, () => fs.lstatSync(path, { throwIfNoEntry: false }));
  if (!found) return;
  // `/dev/stdout` is a link, and no more to be replaced than what it leads to.
  const target = onFile(path, () => fs.statSync(path, { throwIfNoEntry: false }));
  if (target && !target.isFile()) throw new InputError(`${path}: is a folder or a device, not a file`);
  if (!force) throw new FileExistsError(path);
}

export function writeFile(path: string, parts: Parts, options: WriteOptions = {}): Promise<void> {
  return writeTogether([{ path, parts }], options);
}

/** No file appears unless all could be written. */
export function writeFiles(
  folder: string,
  files: readonly { readonly name: string; readonly parts: Parts }[],
  options: WriteOptions = {},
): Promise<void> {
  return writeTogether(
    files.map(({ name, parts }) => ({ path: join(folder, name), parts })),
    options,
  );
}

/** For a file that a library writes by path. `write` is given an empty one. */
export function buildFile(path: string, write: (draftPath: string) => void, options: WriteOptions = {}): void {
  const draft = new DraftFile(path, options);
  try {
    write(draft.path);
    draft.publish();
  } finally {
    draft.discard();
  }
}

async function writeTogether(files: readonly { path: string; parts: Parts }[], options: WriteOptions): Promise<void> {
  const drafts: DraftFile[] = [];
  try {
    for (const { path } of files) drafts.push(new DraftFile(path, options));
    for (const [index, { parts }] of files.entries()) {
      for await (const part of parts) {
        drafts[index].append(part);
        // Lets a signal be heard.
        await new Promise(setImmediate);
      }
    }
    // The first file names the others, so it comes last.
    for (const draft of drafts.toReversed()) draft.publish();
  } finally {
    for (const draft of drafts) draft.discard();
  }
}

const TEXT_PER_WRITE = 1 << 16;

class DraftFile {
  readonly path: string;
  readonly #target: string;
  readonly #force: boolean;
  readonly #handle: number;
  #open = true;
  #text = '';

  constructor(target: string, options: WriteOptions) {
    checkVacant(target, options);
    removeDrafts(dirname(target));
    this.path = newDraftPath(dirname(target));
    this.#target = target;
    this.#force = options.force ?? false;
    this.#handle = onFile(target, () => fs.openSync(this.path, 'wx'));
  }

  append(part: Uint8Array | string): void {
    if (typeof part === 'string') this.#text += part;
    if (typeof part !== 'string' || this.#text.length >= TEXT_PER_WRITE) this.#writeText();
    if (typeof part !== 'string') onFile(this.#target, () => fs.writeFileSync(this.#handle, part));
  }

  publish(): void {
    this.#writeText();
    try {
      fs.fsyncSync(this.#handle);
      this.#close();
      if (this.#force) fs.renameSync(this.path, this.#target);
      else this.#claimName();
    } catch (error) {
      throw fileError(this.#target, error);
    }
    syncFolder(dirname(this.#target));
  }

  discard(): void {
    this.#close();
    fs.rmSync(this.path, { force: true });
  }

  /** Unlike a rename, a link fails if the name was taken in the meantime. */
  #claimName(): void {
    try {
      fs.linkSync(this.path, this.#target);
    } catch (error) {
      if (codeOf(error) === 'EEXIST') throw new FileExistsError(this.#target);
      // FAT drives and some network shares have no links.
      checkVacant(this.#target);
      fs.renameSync(this.path, this.#target);
    }
  }

  #writeText(): void {
    if (this.#text) onFile(this.#target, () => fs.writeFileSync(this.#handle, this.#text));
    this.#text = '';
  }

  #close(): void {
    if (this.#open) fs.closeSync(this.#handle);
    this.#open = false;
  }
}

/** Makes a new name survive a power cut. */
function syncFolder(folder: string): void {
  let handle: number | undefined;
  try {
    handle = fs.openSync(folder, 'r');
    fs.fsyncSync(handle);
  } catch {
    // Windows and some file systems cannot sync a folder; the file itself is whole.
  } finally {
    if (handle !== undefined) fs.closeSync(handle);
  }
}
