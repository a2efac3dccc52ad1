import type { Point, Rect } from '../map/geometry.ts';
import { MAX_REACH } from '../rules/moves.ts';
import { PAGE_BITS } from './layout.ts';
import { PairIndex } from './pair-index.ts';

/** The part of the map that a search keeps to. */
export interface Corridor {
  readonly pages: PairIndex;
  /** By page number: the only parts of it, and of its margin, that are not walls. Left out, whole pages are open. */
  readonly openings?: readonly (readonly Rect[])[];
}

/** A band of overlapping squares along a line of turning points. */
export function corridorAlong(line: readonly Point[], radius: number): Corridor {
  const pages = new PairIndex();
  const openings: Rect[][] = [];
  const open = (x: number, y: number): void => {
    const square = { x: x - radius, y: y - radius, width: 2 * radius + 1, height: 2 * radius + 1 };
    const reach = radius + MAX_REACH;
    for (let row = (y - reach) >> PAGE_BITS; row <= (y + reach) >> PAGE_BITS; row++) {
      for (let column = (x - reach) >> PAGE_BITS; column <= (x + reach) >> PAGE_BITS; column++) {
        (openings[pages.add(column, row)] ??= []).push(square);
      }
    }
  };
  let toNext = 0;
  for (let i = 1; i < line.length; i++) {
    const [x, y] = line[i - 1];
    const across = line[i][0] - x;
    const down = line[i][1] - y;
    const steps = Math.max(Math.abs(across), Math.abs(down));
    for (; toNext < steps; toNext += radius)
      open(x + (((across * toNext) / steps) | 0), y + (((down * toNext) / steps) | 0));
    toNext -= steps;
  }
  open(...line.at(-1)!);
  return { pages, openings };
}
