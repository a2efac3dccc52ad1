import { BLOCKED, type CostField } from '../rules/cost-field.ts';
import { squeezesThroughCorners } from '../rules/moves.ts';
import { PAGE_MASK, PAGE_SIZE } from '../search/layout.ts';
import type { Entrance } from './cluster.ts';

/** A page's grades with a margin of one cell: all that its cluster depends on. */
export const FRAME = PAGE_SIZE + 2;

/** A stretch of one terrain gets an entrance for every so many cells. */
export const SPACING = 16;
/** Of two entrances this close on one passable stretch only the cheaper stays, or speckle would give one a cell. */
const CROWDED = 4;
/** A cell between them that is so many times dearer parts them as a wall would. */
const FENCE = 4;

const SIDES = [
  [0, -1],
  [0, 1],
  [-1, 0],
  [1, 0],
] as const;
const DIAGONALS = [
  [-1, -1],
  [1, -1],
  [-1, 1],
  [1, 1],
] as const;

/**
 * Where routes may leave a page. Both pages at a border see the same cells and choose the same places. Every
 * passable stretch of a border gets an entrance, so the abstract graph is connected exactly where the map is.
 */
export function findEntrances(field: CostField, frame: Uint16Array): Entrance[] {
  const gradeAt = (x: number, y: number): number => frame[(y + 1) * FRAME + x + 1];
  const entrance = (x: number, y: number, dx: number, dy: number, isSpare: boolean): Entrance => {
    const mean = (field.gradeCosts[gradeAt(x, y)] + field.gradeCosts[gradeAt(x + dx, y + dy)]) / 2;
    return { x, y, dx, dy, crossingCost: dx !== 0 && dy !== 0 ? Math.SQRT2 * mean : mean, isSpare };
  };

  const entrances: Entrance[] = [];
  for (const [dx, dy] of SIDES) {
    const edge = dx + dy > 0 ? PAGE_MASK : 0;
    const xAt = (i: number): number => (dx === 0 ? i : edge);
    const yAt = (i: number): number => (dx === 0 ? edge : i);
    /** The grades either side of the border as one number; 0 if either is blocked. */
    const pairAt = (i: number): number => {
      const inside = gradeAt(xAt(i), yAt(i));
      const outside = gradeAt(xAt(i) + dx, yAt(i) + dy);
      return inside === BLOCKED || outside === BLOCKED ? 0 : (inside << 16) | outside;
    };
    let lastPlace = -Infinity;
    for (let start = 0, end = 1; start < PAGE_SIZE; start = end++) {
      const pair = pairAt(start);
      while (end < PAGE_SIZE && pairAt(end) === pair) end++;
      if (pair === 0) {
        lastPlace = -Infinity;
        continue;
      }
      const isSpare = end - start === PAGE_SIZE && pairAt(-1) === pair && pairAt(PAGE_SIZE) === pair;
      const count = Math.ceil((end - start) / SPACING);
      for (let n = 0; n < count; n++) {
        const place = start + Math.floor(((end - start) * (2 * n + 1)) / (2 * count));
        const next = entrance(xAt(place), yAt(place), dx, dy, isSpare);
        if (place - lastPlace >= CROWDED) entrances.push(next);
        else if (next.crossingCost < entrances.at(-1)!.crossingCost) entrances[entrances.length - 1] = next;
        else {
          if (next.crossingCost > FENCE * entrances.at(-1)!.crossingCost) lastPlace = -Infinity;
          continue;
        }
        lastPlace = place;
      }
    }
  }

  // A diagonal between two walls is the one crossing that no straight one can stand in for.
  for (let y = 0; y < PAGE_SIZE && squeezesThroughCorners(field.rules); y++) {
    for (let x = 0; x < PAGE_SIZE; x += y === 0 || y === PAGE_MASK ? 1 : PAGE_MASK) {
      for (const [dx, dy] of DIAGONALS) {
        const leaves = (((x + dx) | (y + dy)) & ~PAGE_MASK) !== 0;
        const isOpen = gradeAt(x, y) !== BLOCKED && gradeAt(x + dx, y + dy) !== BLOCKED;
        const squeezes = gradeAt(x + dx, y) === BLOCKED && gradeAt(x, y + dy) === BLOCKED;
        if (leaves && isOpen && squeezes) entrances.push(entrance(x, y, dx, dy, false));
      }
    }
  }
  return entrances;
}
