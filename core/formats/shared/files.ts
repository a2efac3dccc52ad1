import { InputError } from '../../errors.ts';
import type { Source } from '../format.ts';
import { parsing } from './faults.ts';

export function baseName(path: string): string {
  return path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
}

/** In lower case, with its dot; empty if there is none. */
export function extensionOf(path: string): string {
  return /\.[^.]*$/.exec(baseName(path))?.[0].toLowerCase() ?? '';
}

export function stemOf(path: string): string {
  return baseName(path).replace(/(\.osm)?\.[^.]*$/i, '');
}

/** A file that `source` names. It is also looked for beside it: a browser's upload, or a robot's map, loses its folders. */
export function namedFile(source: Source, path: string): Source | undefined {
  return source.sibling(path) ?? source.sibling(baseName(path));
}

export function unpack(
  source: Source,
  bytes: Uint8Array,
  method: 'gzip' | 'zlib' | 'zstd',
  maxBytes: number,
): Uint8Array {
  return parsing(`${method} data`, () => {
    try {
      return source.decompress(bytes, method, maxBytes);
    } catch (error) {
      throw error instanceof RangeError
        ? new InputError(`the data unpacks to more than its limit of ${maxBytes} bytes`)
        : error;
    }
  });
}
