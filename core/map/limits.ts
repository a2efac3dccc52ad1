import { InputError } from '../errors.ts';
import type { Size } from './geometry.ts';

export const MAX_SIDE = 100_000;
export const MAX_TERRAINS = 256;
/** Chunks that hold more than one terrain: 2^29 cells, a full city about 23,000 cells a side. */
export const MAX_PAINTED_CHUNKS = 8192;
/** Costs stay in a range where sums over the longest route keep their precision. */
export const MIN_COST = 1e-6;
export const MAX_COST = 1e9;
/** In metres. */
export const MIN_CELL_SIZE = 1e-6;
export const MAX_CELL_SIZE = 1e6;
/** How many of each a map holds. */
export const MAX_ITEMS = { profile: 1000, place: 10_000, route: 1000 };

export function checkSize({ width, height }: Size): void {
  if (![width, height].every((side) => Number.isInteger(side) && side >= 1 && side <= MAX_SIDE)) {
    throw new InputError(`a map is 1 to ${MAX_SIDE} cells a side, not ${width}x${height}`);
  }
}

export function checkPaintedChunks(count: number): void {
  if (count > MAX_PAINTED_CHUNKS) {
    throw new InputError(
      `a map holds at most 536 million painted cells (${MAX_PAINTED_CHUNKS} mixed blocks of 256x256): use larger cells or a smaller area`,
    );
  }
}
