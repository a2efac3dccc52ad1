// Faults in a file, as one line that gives the place and the cause.
import { CancelledError, InputError } from '../../errors.ts';
import type { Size } from '../../map/geometry.ts';

export function faultAt(line: number, cause: string): InputError {
  return new InputError(`line ${line}: ${cause}`);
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

/** Every format but Gridway's own spends bytes on each cell, painted or not. */
export function checkCellCount({ width, height }: Size, most: number): void {
  if (width * height > most) {
    throw new InputError(`this format takes up to ${Math.floor(most / 1e6)} million cells, not ${width}x${height}`);
  }
}

/** A piece of a file, made short and safe for a one-line message. */
export function quoted(text: string): string {
  return JSON.stringify(text.length > 40 ? `${text.slice(0, 40)}…` : text);
}

export function listed(items: readonly string[], most: number = 8): string {
  const shown = items.length > most ? [...items.slice(0, most), `${items.length - most} more`] : items;
  return shown.length < 2 ? shown.join('') : `${shown.slice(0, -1).join(', ')} and ${shown.at(-1)}`;
}
