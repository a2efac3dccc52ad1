import type { Move } from '../rules/moves.ts';
import { NO_MOVE } from './layout.ts';

/** Bit n of a *surroundings* byte says whether the nth of these neighbours is passable. */
export const NEIGHBOURS = [
  [-1, -1],
  [0, -1],
  [1, -1],
  [-1, 0],
  [1, 0],
  [-1, 1],
  [0, 1],
  [1, 1],
] as const;

/**
 * Which moves are worth trying from a cell whose passable neighbours all cost the same as it, as a bit for each.
 * A move is left out if its end can be reached from the cell's parent, round the cell, for less, or for the same
 * with a last move that is listed earlier. Some cheapest route to every cell survives: the one whose last move is
 * listed first. This is the pruning of jump point search, worked out for any corner rule, without the jumps.
 */
export function worthwhileMoves(moves: readonly Move[], arrival: number, surroundings: number): number {
  const isFree = (x: number, y: number): boolean => {
    if (Math.abs(x) > 1 || Math.abs(y) > 1) return false;
    const cell = 3 * y + x + 4;
    return cell === 4 || ((surroundings >> (cell > 4 ? cell - 1 : cell)) & 1) === 1;
  };
  const isLegal = (x: number, y: number, { touched, gates }: Move): boolean =>
    touched.every(([u, v]) => isFree(x + u, y + v)) &&
    gates.every((gate) => gate.some(([u, v]) => isFree(x + u, y + v)));

  let worthwhile = 0;
  moves.forEach((move, index) => (worthwhile |= Number(isLegal(0, 0, move)) << index));
  if (arrival === NO_MOVE) return worthwhile;

  const { dx, dy, length: arrivalLength } = moves[arrival];
  const explore = (x: number, y: number, length: number, last: number, movesLeft: number): void => {
    const direct = moves.findIndex((move) => move.dx === x && move.dy === y);
    const saving = direct < 0 ? -1 : arrivalLength + moves[direct].length - length;
    if (saving > 1e-9 || (saving > -1e-9 && last < direct)) worthwhile &= ~(1 << direct);
    if (movesLeft === 0) return;
    moves.forEach((move, index) => {
      const [u, v] = [x + move.dx, y + move.dy];
      if ((u !== 0 || v !== 0) && isLegal(x, y, move)) explore(u, v, length + move.length, index, movesLeft - 1);
    });
  };
  explore(-dx, -dy, 0, arrival, 2);
  return worthwhile;
}
