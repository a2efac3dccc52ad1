import { CHUNK_MASK } from '../map/chunk.ts';
import type { Point } from '../map/geometry.ts';
import type { CostField } from './cost-field.ts';
import { describeMove, gcd, type Move } from './moves.ts';

/** The step that a straight line repeats, which need not be one of the rules' moves. */
export function moveAlong(field: CostField, from: Point, to: Point): Move {
  const repeats = gcd(to[0] - from[0], to[1] - from[1]);
  const dx = (to[0] - from[0]) / repeats;
  const dy = (to[1] - from[1]) / repeats;
  for (const move of field.moves) if (move.dx === dx && move.dy === dy) return move;
  return describeMove(dx, dy, field.rules.corners);
}

/** Infinity where a step is not allowed. Both ends must be on the map. */
export function lineCost(field: CostField, from: Point, to: Point): number {
  const { dx, dy, length, touched, gates } = moveAlong(field, from, to);
  const repeats = dx === 0 ? (to[1] - from[1]) / dy : (to[0] - from[0]) / dx;
  let sum = 0;
  // A chunk at a time: in one of a single terrain, that is a multiplication.
  for (let taken = 0; taken < repeats && sum < Infinity;) {
    const x = from[0] + taken * dx;
    const y = from[1] + taken * dy;
    const count = Math.max(1, Math.min(repeats - taken, stepsWithinChunk(x, dx), stepsWithinChunk(y, dy)));
    for (let i = 0; i < touched.length && sum < Infinity; i++)
      sum += field.sumAlong(x + touched[i][0], y + touched[i][1], dx, dy, count);
    taken += count;
  }
  for (const [a, b] of gates) {
    for (let n = 0, [x, y] = from; n < repeats && sum < Infinity; n++, x += dx, y += dy) {
      if (field.costAt(x + a[0], y + a[1]) === Infinity && field.costAt(x + b[0], y + b[1]) === Infinity)
        return Infinity;
    }
  }
  return (length * sum) / touched.length;
}

function stepsWithinChunk(at: number, step: number): number {
  return step === 0
    ? Infinity
    : Math.floor((step > 0 ? CHUNK_MASK - (at & CHUNK_MASK) : at & CHUNK_MASK) / Math.abs(step));
}

/** Whether two runs have different headings. */
export function isBend(inX: number, inY: number, outX: number, outY: number): boolean {
  return inX * outY !== inY * outX || inX * outX + inY * outY < 0;
}

export function isTurn(before: Point, at: Point, after: Point): boolean {
  return isBend(at[0] - before[0], at[1] - before[1], after[0] - at[0], after[1] - at[1]);
}

export function countTurns(points: readonly Point[]): number {
  let turns = 0;
  for (let i = 2; i < points.length; i++) if (isTurn(points[i - 2], points[i - 1], points[i])) turns++;
  return turns;
}

/** In cells. */
export function routeLength(points: readonly Point[]): number {
  let length = 0;
  for (let i = 1; i < points.length; i++) {
    length += Math.sqrt((points[i][0] - points[i - 1][0]) ** 2 + (points[i][1] - points[i - 1][1]) ** 2);
  }
  return length;
}

/** Of the lines between the points, and of the turns. */
export function routeCost(field: CostField, points: readonly Point[]): number {
  let cost = countTurns(points) * field.rules.turnCost;
  for (let i = 1; i < points.length; i++) cost += lineCost(field, points[i - 1], points[i]);
  return cost;
}

/** Adds a point to a line of turning points, dropping the last one if it is no longer a turn. */
export function extendLine(points: Point[], point: Point): void {
  const last = points.length - 1;
  if (last >= 0 && points[last][0] === point[0] && points[last][1] === point[1]) return;
  if (last >= 1 && !isTurn(points[last - 1], points[last], point)) points[last] = point;
  else points.push(point);
}
