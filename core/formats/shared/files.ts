import { CancelledError, InputError } from '../../errors.ts';
import type { Source } from '../format.ts';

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

/** Readers say where in a file a fault lies; this adds which file, or which part of one. */
export function located(place: string, error: unknown): unknown {
  return error instanceof InputError ? new InputError(`${place}: ${error.message}`) : error;
}

export function within<Result>(place: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw located(place, error);
  }
}

/** Runs a library's parser, whose every failure is the file's fault. */
export function parsing<Result>(kind: string, parse: () => Result): Result {
  try {
    return parse();
  } catch (error) {
    if (error instanceof InputError || error instanceof CancelledError) throw error;
    const cause = error instanceof Error ? error.message : String(error);
    throw new InputError(`cannot be read as ${kind}: ${cause.replaceAll(/\s+/g, ' ').slice(0, 200)}`);
  }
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
