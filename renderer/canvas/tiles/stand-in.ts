import type { Tile } from '../../../app/service/api.ts';
import { TOP_LEVEL } from '../../../core/view/pyramid.ts';
import { TILE_SIZE, type Address } from './address.ts';

const HALF = TILE_SIZE / 2;

type Lookup = (address: Address) => Tile | undefined;

/** What to show until a tile arrives: the four finer tiles under it, as far as they are known, over a coarser one. */
export function standIn(address: Address, known: Lookup): Tile | undefined {
  const { level, column, row } = address;
  const finer = [0, 1, 2, 3].map((part) =>
    level > 0 ? known({ level: level - 1, column: 2 * column + (part & 1), row: 2 * row + (part >> 1) }) : undefined,
  );
  const coarse = finer.includes(undefined) ? enlarged(address, known) : undefined;
  if (finer.every((tile) => tile === undefined)) return coarse;
  const texels = typeof coarse === 'object' ? coarse : new Uint8Array(TILE_SIZE * TILE_SIZE).fill(coarse ?? 0);
  finer.forEach((tile, part) => {
    if (tile !== undefined) shrinkInto(texels, (part >> 1) * HALF * TILE_SIZE + (part & 1) * HALF, tile);
  });
  return texels;
}

function enlarged({ level, column, row }: Address, known: Lookup): Tile | undefined {
  for (let up = 1; level + up <= TOP_LEVEL; up++) {
    const source = known({ level: level + up, column: column >> up, row: row >> up });
    if (source === undefined) continue;
    if (typeof source === 'number') return source;
    // Every texel is at least doubled, so they are written two at a time.
    const pairs = new Uint16Array(TILE_SIZE * HALF);
    const left = ((column * TILE_SIZE) >> up) % TILE_SIZE;
    for (let y = 0, to = 0; y < TILE_SIZE; y++, to += HALF) {
      const from = (((row * TILE_SIZE + y) >> up) % TILE_SIZE) * TILE_SIZE + left;
      if (y % (1 << up) > 0) pairs.copyWithin(to, to - HALF, to);
      else for (let x = 0; x < HALF; x++) pairs[to + x] = source[from + (x >> (up - 1))] * 0x0101;
    }
    return new Uint8Array(pairs.buffer);
  }
  return undefined;
}

function shrinkInto(texels: Uint8Array, corner: number, source: Tile): void {
  for (let y = 0; y < HALF; y++) {
    const to = corner + y * TILE_SIZE;
    if (typeof source === 'number') texels.fill(source, to, to + HALF);
    else for (let x = 0; x < HALF; x++) texels[to + x] = source[2 * (y * TILE_SIZE + x)];
  }
}
