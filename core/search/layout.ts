// How searches lay out their memory. Modules with inner loops copy these into constants of their own: V8 folds
// those into the compiled code, but reads an imported one on every use, which costs a search a fifth of its speed.
import { ROUNDING } from '../rules/cost-field.ts';
import { MAX_REACH } from '../rules/moves.ts';

export const PAGE_BITS = 5;
export const PAGE_SIZE = 1 << PAGE_BITS;
export const PAGE_MASK = PAGE_SIZE - 1;
export const PAGE_CELLS = PAGE_SIZE * PAGE_SIZE;

/** A page's terrain is kept with a margin, so that no move from it has to look elsewhere. */
export const STRIDE = PAGE_SIZE + 2 * MAX_REACH;

/** A cell's shape is 0 until it is first asked for, then `ROUGH`, or `PLAIN` plus its surroundings byte. */
export const ROUGH = 1;
export const PLAIN = 256;
/** The shape of a cell amid its own terrain. */
export const OPEN = PLAIN + 255;

/** The node of a cell that the search may not enter. */
export const OFF_LIMITS = -1;
/** What a queue gives when it has nothing left. */
export const EMPTY = -1;

/** A state's mark holds the move into it, or `NO_MOVE` at the start, and `CLOSED` once expanded at its present cost. */
export const NO_MOVE = 32;
export const CLOSED = 64;

export const [EAST, WEST, SOUTH, NORTH] = [0, 1, 2, 3];

/** A new cost times this must be under the old one. A smaller saving is rounding, and not worth passing on. */
export const IMPROVEMENT = 1 + ROUNDING;

/** An inner loop returns after so many nodes. V8 compiles a function that is called often sooner, and better. */
export const SLICE = 64;
