import { basename, dirname, extname, parse, resolve } from 'node:path';
import type { Source } from '../../core/formats/format.ts';
import { fileError, onFile } from './errors.ts';
import { fs } from './fs.ts';
import { isInside } from './paths.ts';

/**
 * Where the files that a map names are looked for: under its own `folder`; there and, for Tiled's `tilesets`,
 * anywhere on its drive; or anywhere on its `drive`. Never on another, which could be a stranger's network share.
 */
export type SiblingScope = 'folder' | 'tilesets' | 'drive';

const TILESET_EXTENSIONS = ['.tsx', '.tsj'];

/** A file for the readers in `core`. */
export function readSource(path: string, siblingScope: SiblingScope = 'folder'): Source {
  const folder = dirname(resolve(path));
  const boundsFor = (file: string): string => {
    const isTileset = TILESET_EXTENSIONS.includes(extname(file).toLowerCase());
    return siblingScope === 'drive' || (siblingScope === 'tilesets' && isTileset) ? parse(folder).root : folder;
  };
  const sourceAt = (file: string): Source => ({
    name: basename(file),
    bytes: onFile(file, () => fs.readFileSync(file)),
    sibling(relativePath: string): Source | undefined {
      const sibling = resolve(dirname(file), relativePath);
      return isFileWithin(sibling, boundsFor) ? sourceAt(sibling) : undefined;
    },
    decompress,
  });
  return sourceAt(path);
}

export function textSource(name: string, text: string): Source {
  return { name, bytes: Buffer.from(text), sibling: () => undefined, decompress };
}

export async function* readParts(path: string): AsyncIterable<Uint8Array> {
  try {
    yield* fs.createReadStream(path);
  } catch (error) {
    throw fileError(path, error);
  }
}

/** By name first, so that the disk is asked nothing about other places; then with links followed. */
function isFileWithin(path: string, boundsFor: (file: string) => string): boolean {
  if (!isInside(boundsFor(path), path)) return false;
  try {
    const real = fs.realpathSync(path);
    return isInside(fs.realpathSync(boundsFor(real)), real) && fs.statSync(real).isFile();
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
