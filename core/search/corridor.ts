import type { Point } from '../map/geometry.ts';
import { PAGE_BITS } from './layout.ts';
import { PairIndex } from './pair-index.ts';

/** The columns and rows of the pages that a search keeps to. */
export type Corridor = PairIndex;

/** Wide enough for the cells that any move touches, between two of the points that are looked at. */
const RADIUS = 6;
const SPACING = 3;

/** The pages near a line of turning points. */
export function corridorAlong(line: readonly Point[]): Corridor {
  const pages = new PairIndex();
  line.forEach(([toX, toY], i) => {
    const [x, y] = line[i - 1] ?? line[0];
    const count = 1 + Math.floor(Math.max(Math.abs(toX - x), Math.abs(toY - y)) / SPACING);
    for (let n = 1; n <= count; n++) {
      const u = x + ((toX - x) * n) / count;
      const v = y + ((toY - y) * n) / count;
      for (const across of [-RADIUS, RADIUS])
        for (const down of [-RADIUS, RADIUS]) pages.add((u + across) >> PAGE_BITS, (v + down) >> PAGE_BITS);
    }
  });
  return pages;
}
