import { CHUNK_BITS } from '../map/chunk.ts';
import type { Rect } from '../map/geometry.ts';
import { PAGE_BITS } from '../search/layout.ts';

// Level 0 is the 32-cell page and level 1 the 256-cell chunk. Each level above joins 4 by 4 of the one below.
export const PAGE_LEVEL = 0;
export const CHUNK_LEVEL = 1;
export const FAN = 4;

/** A square of the map at one level. */
export interface Square {
  readonly level: number;
  readonly column: number;
  readonly row: number;
}

export function bitsAt(level: number): number {
  return level === PAGE_LEVEL ? PAGE_BITS : CHUNK_BITS + 2 * (level - CHUNK_LEVEL);
}

/** A square's level and column as one number, to pair with its row. */
export const levelAndColumn = (level: number, column: number): number => 8 * column + level;

export function squareAt(level: number, x: number, y: number): Square {
  return { level, column: x >> bitsAt(level), row: y >> bitsAt(level) };
}

export function rectOf({ level, column, row }: Square): Rect {
  const size = 1 << bitsAt(level);
  return { x: column * size, y: row * size, width: size, height: size };
}

/** Row by row. Some may lie off the map. */
export function childrenOf({ level, column, row }: Square): Square[] {
  const fan = 1 << (bitsAt(level) - bitsAt(level - 1));
  return Array.from({ length: fan * fan }, (_, i) => ({
    level: level - 1,
    column: column * fan + (i % fan),
    row: row * fan + Math.floor(i / fan),
  }));
}
