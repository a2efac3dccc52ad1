import type { Point } from '../map/geometry.ts';
import type { Rules } from '../map/schema.ts';

/** A step in lowest terms, and the cells that it depends on, as offsets from where it starts. */
export interface Move {
  readonly dx: number;
  readonly dy: number;
  /** In cells. */
  readonly length: number;
  /** The move costs its length times the mean cost of these. */
  readonly touched: readonly Point[];
  /** At least one cell of each pair must be passable. */
  readonly gates: readonly (readonly [Point, Point])[];
}

/** The furthest that any move reaches along an axis. */
export const MAX_REACH = 3;

const RINGS = { 4: 1, 8: 1, 16: 2, 32: MAX_REACH };

export function gcd(a: number, b: number): number {
  return b === 0 ? Math.abs(a) : gcd(b, a % b);
}

export function describeMove(dx: number, dy: number, corners: Rules['corners']): Move {
  const [across, down] = [Math.abs(dx), Math.abs(dy)];
  const cell = (i: number, j: number): Point => [dx < 0 ? 0 - i : i, dy < 0 ? 0 - j : j];
  const touched = [cell(0, 0)];
  const gates: [Point, Point][] = [];
  let [i, j] = [0, 0];
  while (i < across || j < down) {
    // When the line meets the next column's edge and the next row's, on a common scale.
    const [toColumn, toRow] = [(2 * i + 1) * down, (2 * j + 1) * across];
    if (toColumn === toRow && corners === 'never') touched.push(cell(i + 1, j), cell(i, j + 1));
    if (toColumn === toRow && corners === 'one') gates.push([cell(i + 1, j), cell(i, j + 1)]);
    if (toColumn <= toRow) i++;
    if (toRow <= toColumn) j++;
    touched.push(cell(i, j));
  }
  return { dx, dy, length: Math.sqrt(dx * dx + dy * dy), touched, gates };
}

/** Shortest first, and each followed by its opposite: move `m ^ 1` undoes move `m`. */
export function listMoves({ neighbours, corners }: Rules): Move[] {
  const rings = RINGS[neighbours];
  const halves: Point[] = [];
  for (let dy = 0; dy <= rings; dy++) {
    for (let dx = dy === 0 ? 1 : -rings; dx <= rings; dx++) {
      if (gcd(dx, dy) === 1 && (neighbours > 4 || dx === 0 || dy === 0)) halves.push([dx, dy]);
    }
  }
  return halves
    .toSorted((a, b) => Math.hypot(...a) - Math.hypot(...b))
    .flatMap(([dx, dy]) => [describeMove(dx, dy, corners), describeMove(0 - dx, 0 - dy, corners)]);
}

/** Only such rules join cells that share no more than a corner. Under all others, regions are 4-connected. */
export function squeezesThroughCorners({ neighbours, corners }: Rules): boolean {
  return neighbours > 4 && corners === 'always';
}

/** Where the shortest way between two cells over open ground turns: it takes the two moves nearest its direction. */
export function turnOnOpenGround(moves: readonly Move[], [x, y]: Point, to: Point): Point {
  const across = to[0] - x;
  const down = to[1] - y;
  // The nearest move on each side of the line, by the cosine of its angle.
  let left = moves[0];
  let right = moves[0];
  let leftNearness = -Infinity;
  let rightNearness = -Infinity;
  for (const move of moves) {
    const side = across * move.dy - down * move.dx;
    const nearness = (across * move.dx + down * move.dy) / move.length;
    if (side === 0 && nearness >= 0) return to;
    if (side < 0 && nearness > leftNearness) {
      left = move;
      leftNearness = nearness;
    } else if (side > 0 && nearness > rightNearness) {
      right = move;
      rightNearness = nearness;
    }
  }
  // Neighbouring moves span a parallelogram of area 1, so the counts are whole.
  const count = across * right.dy - down * right.dx;
  return [x + count * left.dx, y + count * left.dy];
}
