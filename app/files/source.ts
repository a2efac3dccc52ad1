import { createReadStream, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, relative, resolve, sep } from 'node:path';
import type { Source } from '../../core/formats/format.ts';
import { fileError, onFile } from './errors.ts';

/** A file for the readers in `core`. The files that it names are found only under the folder `bounds`. */
export function readSource(path: string, bounds: string = dirname(path)): Source {
  return {
    name: basename(path),
    bytes: onFile(path, () => readFileSync(path)),
    sibling(relativePath: string): Source | undefined {
      const sibling = resolve(dirname(path), relativePath);
      return isFileWithin(sibling, bounds) ? readSource(sibling, bounds) : undefined;
    },
    decompress,
  };
}

export function textSource(name: string, text: string): Source {
  return { name, bytes: Buffer.from(text), sibling: () => undefined, decompress };
}

export async function* readParts(path: string): AsyncIterable<Uint8Array> {
  try {
    yield* createReadStream(path);
  } catch (error) {
    throw fileError(path, error);
  }
}

/** Links are followed first, so that one cannot lead out of the folder. */
function isFileWithin(path: string, folder: string): boolean {
  try {
    const way = relative(realpathSync(folder), realpathSync(path));
    return way.split(sep)[0] !== '..' && !isAbsolute(way) && statSync(path).isFile();
  } catch {
    return false;
  }
}

function decompress(bytes: Uint8Array, method: 'gzip' | 'zlib' | 'zstd', maxBytes: number): Uint8Array {
  // Loaded on first use, since most files are plain.
  const { gunzipSync, inflateSync, zstdDecompressSync } = process.getBuiltinModule('node:zlib');
  const methods = { gzip: gunzipSync, zlib: inflateSync, zstd: zstdDecompressSync };
  return methods[method](bytes, { maxOutputLength: maxBytes });
}
