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

/** Infinity where the move is not allowed. */
export function moveCost(field: CostField, x: number, y: number, { length, touched, gates }: Move): number {
  let sum = 0;
  for (let i = 0; i < touched.length && sum < Infinity; i++) sum += field.costAt(x + touched[i][0], y + touched[i][1]);
  for (let i = 0; i < gates.length; i++) {
    const [a, b] = gates[i];
    if (field.costAt(x + a[0], y + a[1]) === Infinity && field.costAt(x + b[0], y + b[1]) === Infinity) return Infinity;
  }
  return (length * sum) / touched.length;
}

/** Both ends must be on the map. */
export function lineCost(field: CostField, from: Point, to: Point): number {
  const move = moveAlong(field, from, to);
  const { dx, dy } = move;
  const repeats = dx === 0 ? (to[1] - from[1]) / dy : (to[0] - from[0]) / dx;
  let cost = 0;
  for (let taken = 0; taken < repeats && cost < Infinity;) {
    const x = from[0] + taken * dx;
    const y = from[1] + taken * dy;
    const count = Math.min(repeats - taken, field.equalMoves(x, y, move));
    cost += count * moveCost(field, x, y, move);
    taken += count;
  }
  return cost;
}

export function isTurn(before: Point, at: Point, after: Point): boolean {
  const inX = at[0] - before[0];
  const inY = at[1] - before[1];
  const outX = after[0] - at[0];
  const outY = after[1] - at[1];
  return inX * outY !== inY * outX || inX * outX + inY * outY < 0;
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
