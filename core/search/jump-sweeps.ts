// Fills one chunk's jump table. Each entry follows from that of the next cell along, so each is one backward sweep.
import * as chunks from '../map/chunk.ts';
import type { Rect } from '../map/geometry.ts';
import type { CostField } from '../rules/cost-field.ts';
import * as layout from './layout.ts';

const { EAST, NORTH, SOUTH, WEST } = layout;
const { CHUNK_SIZE } = chunks;

/** Four straight entries, then four diagonal ones. */
export const DIRECTIONS = 8;
export const MAX_STEPS = 126;
/** A straight entry: more than `MAX_STEPS` steps are free, those pass no jump point, and the entry there tells more. */
export const FURTHER = 2 * (MAX_STEPS + 1);
/** The same, where it is known that the jump ends at a wall. */
export const FAR_WALL = FURTHER + 1;

const [WALL, JUMP_POINT_NEXT, ONE_STEP] = [0, 3, 2];
const ROW = 8 * CHUNK_SIZE;

export const diagonalOf = (horizontal: number, vertical: number): number => 2 * vertical + horizontal;

const signOf = (direction: number): number => (direction & 1 ? -1 : 1);

let window: Uint16Array | undefined;

export function sweepStraights(field: CostField, area: Rect, table: Uint8Array): void {
  const { width, height } = area;
  const { grid } = field;
  // By direction. A jump looks no further than the first cell off the map.
  const margins = [grid.width - area.x - width, area.x, grid.height - area.y - height, area.y].map((room) =>
    Math.min(room, MAX_STEPS),
  );
  const side = width + margins[EAST] + margins[WEST] + 2;
  const frame = {
    x: area.x - margins[WEST] - 1,
    y: area.y - margins[NORTH] - 1,
    width: side,
    height: height + margins[SOUTH] + margins[NORTH] + 2,
  };
  const grades = (window ??= new Uint16Array((2 * CHUNK_SIZE) ** 2));
  field.readGrades(frame, grades);
  const origin = (margins[NORTH] + 1) * side + margins[WEST] + 1;

  const running = new Uint8Array(width);
  for (const direction of [EAST, WEST]) {
    const sign = signOf(direction);
    const far = sign > 0 ? width - 1 + margins[EAST] : -margins[WEST];
    for (let y = 0; y < height; y++) {
      for (let x = far, entry = FURTHER; sign > 0 ? x >= 0 : x < width; x -= sign) {
        entry = straightEntry(grades, origin + y * side + x, sign, side, entry);
        if (x >= 0 && x < width) table[y * ROW + 8 * x + direction] = entry;
      }
    }
  }
  for (const direction of [SOUTH, NORTH]) {
    const sign = signOf(direction);
    running.fill(FURTHER);
    for (let y = sign > 0 ? height - 1 + margins[SOUTH] : -margins[NORTH]; sign > 0 ? y >= 0 : y < height; y -= sign) {
      for (let x = 0; x < width; x++) {
        running[x] = straightEntry(grades, origin + y * side + x, sign * side, 1, running[x]);
        if (y >= 0 && y < height) table[y * ROW + 8 * x + direction] = running[x];
      }
    }
  }
}

/** A jump point is a cell beside which a wall has just ended. Grade 0 is blocked. */
function straightEntry(grades: Uint16Array, at: number, ahead: number, aside: number, nextEntry: number): number {
  const next = at + ahead;
  if (grades[next] === 0) return WALL;
  if (grades[at + aside] === 0 && grades[next + aside] !== 0) return JUMP_POINT_NEXT;
  if (grades[at - aside] === 0 && grades[next - aside] !== 0) return JUMP_POINT_NEXT;
  return Math.min(FURTHER, nextEntry + ONE_STEP);
}

/** A diagonal jump stops at the chunk's edge, and where a straight jump may find a jump point. */
export function sweepDiagonals(
  field: CostField,
  area: Rect,
  table: Uint8Array,
  endsAtWall: (x: number, y: number, direction: number) => boolean,
): void {
  const { width, height } = area;
  const [farWall, further] = [FAR_WALL, FURTHER];
  const isDull = (entry: number): boolean => (entry < further ? (entry & 1) === 0 : entry === farWall);

  for (const [horizontal, vertical] of [
    [EAST, SOUTH],
    [WEST, NORTH],
    [EAST, NORTH],
    [WEST, SOUTH],
  ]) {
    const [dx, dy] = [signOf(horizontal), signOf(vertical)];
    const diagonal = diagonalOf(horizontal, vertical);
    // The first two sweeps also settle the long straight jumps, in the order that suits them.
    const settles = dx === dy;
    const [firstX, firstY] = [dx > 0 ? width - 1 : 0, dy > 0 ? height - 1 : 0];
    for (let y = firstY; y >= 0 && y < height; y -= dy) {
      for (let x = firstX; x >= 0 && x < width; x -= dx) {
        const cell = y * ROW + 8 * x;
        if (settles && table[cell + horizontal] >= further) {
          const isWall = x === firstX ? endsAtWall(x, y, horizontal) : isDull(table[cell + 8 * dx + horizontal]);
          table[cell + horizontal] = isWall ? farWall : further;
        }
        if (settles && table[cell + vertical] >= further) {
          const isWall = y === firstY ? endsAtWall(x, y, vertical) : isDull(table[cell + ROW * dy + vertical]);
          table[cell + vertical] = isWall ? farWall : further;
        }
        const next = cell + ROW * dy + 8 * dx;
        let entry = JUMP_POINT_NEXT;
        if (table[cell + horizontal] === WALL || table[cell + vertical] === WALL) entry = WALL;
        else if (x === firstX || y === firstY)
          entry = field.costAt(area.x + x + dx, area.y + y + dy) < Infinity ? entry : WALL;
        else if (table[cell + 8 * dx + vertical] === WALL) entry = WALL;
        else if (isDull(table[next + horizontal]) && isDull(table[next + vertical])) {
          if (table[next + diagonal] < further) entry = table[next + diagonal] + ONE_STEP;
        }
        table[cell + diagonal] = entry;
      }
    }
  }
}
