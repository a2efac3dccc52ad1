// Fills one chunk's jump table. Each entry follows from that of the next cell along, so each is one backward sweep.
import { CHUNK_SIZE } from '../../map/chunk.ts';
import type { Rect } from '../../map/geometry.ts';
import type { CostField } from '../../rules/cost-field.ts';
import { EAST, NORTH, SOUTH, WEST } from '../layout.ts';

// An entry is twice a number of steps, plus one if the jump stops there rather than at a wall.
const WALL = 0;
const ONE_STEP = 2;
const STOP_NEXT = 3;

/** Four straight entries, then four diagonal ones. */
export const DIRECTIONS = 8;
export const MAX_STEPS = 126;
/** A straight entry: more than `MAX_STEPS` steps are free, those pass no jump point, and the entry there tells more. */
export const FURTHER = 254;
/** The same, where it is known that the jump ends at a wall. */
export const FAR_WALL = 255;

const ROW = DIRECTIONS * CHUNK_SIZE;

export const diagonalOf = (horizontal: number, vertical: number): number => 2 * vertical + horizontal;

const signOf = (direction: number): number => (direction & 1 ? -1 : 1);
const isDull = (entry: number): boolean => (entry < FURTHER ? (entry & 1) === 0 : entry === FAR_WALL);

const window = new Uint16Array((2 * CHUNK_SIZE) ** 2);
/** The entries of the row being swept, across the whole window. */
const line = new Uint8Array(2 * CHUNK_SIZE);

export function sweepStraights(field: CostField, area: Rect, table: Uint8Array): void {
  const { width, height } = area;
  const { grid } = field;
  // A jump looks no further than the first cell off the map.
  const [east, west, south, north] = [grid.width - area.x - width, area.x, grid.height - area.y - height, area.y].map(
    (room) => Math.min(room, MAX_STEPS),
  );
  const side = west + width + east + 2;
  const frame = { x: area.x - west - 1, y: area.y - north - 1, width: side, height: north + height + south + 2 };
  field.readGrades(frame, window, 0, [
    { ...frame, y: area.y - 1, height: height + 2 },
    { ...frame, x: area.x - 1, width: width + 2 },
  ]);
  const origin = (north + 1) * side + west + 1;

  for (let y = 0; y < height; y++) {
    sweepAlong(origin + y * side, width - 1 + east, 1, side, width + east);
    store(table, y * ROW + EAST, 0, width);
    sweepAlong(origin + y * side - west, 0, -1, side, width + west);
    store(table, y * ROW + WEST, west, width);
  }
  for (const [direction, far] of [
    [SOUTH, height - 1 + south],
    [NORTH, 0 - north],
  ]) {
    const sign = signOf(direction);
    line.fill(FURTHER);
    for (let y = far; y !== (sign > 0 ? -1 : height); y -= sign) {
      sweepAcross(origin + y * side, sign * side, width);
      if (y >= 0 && y < height) store(table, y * ROW + direction, 0, width);
    }
  }
}

function sweepAlong(first: number, far: number, ahead: number, aside: number, count: number): void {
  for (let n = 0, x = far, entry = FURTHER; n < count; n++, x -= ahead)
    line[x] = entry = straightEntry(first + x, ahead, aside, entry);
}

function sweepAcross(first: number, ahead: number, count: number): void {
  for (let x = 0; x < count; x++) line[x] = straightEntry(first + x, ahead, 1, line[x]);
}

function store(table: Uint8Array, first: number, from: number, count: number): void {
  for (let x = 0; x < count; x++) table[first + 8 * x] = line[from + x];
}

/** A jump point is a cell beside which a wall has just ended. Grade 0 is blocked. */
function straightEntry(at: number, ahead: number, aside: number, nextEntry: number): number {
  const next = at + ahead;
  if (window[next] === 0) return WALL;
  if (window[at + aside] === 0 && window[next + aside] !== 0) return STOP_NEXT;
  if (window[at - aside] === 0 && window[next - aside] !== 0) return STOP_NEXT;
  return nextEntry < FURTHER - 1 ? nextEntry + ONE_STEP : FURTHER;
}

/** A diagonal jump stops at the chunk's edge, and where a straight jump may find a jump point. */
export function sweepDiagonals(
  field: CostField,
  area: Rect,
  table: Uint8Array,
  endsAtWall: (x: number, y: number, direction: number) => boolean,
): void {
  const { width, height } = area;
  const hasDiagonals = field.moves.length > 4;
  // The first two sweeps also settle where the long straight jumps end, in the order that suits them.
  for (const [horizontal, vertical] of [
    [EAST, SOUTH],
    [WEST, NORTH],
    [EAST, NORTH],
    [WEST, SOUTH],
  ]) {
    const [dx, dy] = [signOf(horizontal), signOf(vertical)];
    if (dx !== dy && !hasDiagonals) return sweepColumns(area, table);
    const [edgeX, edgeY] = [dx > 0 ? width - 1 : 0, dy > 0 ? height - 1 : 0];
    const settleEdge = (x: number, y: number, direction: number): void => {
      const at = y * ROW + 8 * x + direction;
      if (table[at] >= FURTHER) table[at] = endsAtWall(x, y, direction) ? FAR_WALL : FURTHER;
    };
    const leave = (x: number, y: number): void => {
      const cell = y * ROW + 8 * x;
      const isFree =
        table[cell + horizontal] !== WALL &&
        table[cell + vertical] !== WALL &&
        field.costAt(area.x + x + dx, area.y + y + dy) < Infinity;
      table[cell + diagonalOf(horizontal, vertical)] = isFree ? STOP_NEXT : WALL;
    };
    for (let y = edgeY; y >= 0 && y < height; y -= dy) {
      const row = y * ROW;
      if (dx === dy) {
        settleEdge(edgeX, y, horizontal);
        settle(table, row + 8 * (edgeX - dx) + horizontal, 0 - 8 * dx, 8 * dx, width - 1);
        if (y !== edgeY) settle(table, row + vertical, 8, ROW * dy, width);
        else for (let x = 0; x < width; x++) settleEdge(x, y, vertical);
      }
      if (!hasDiagonals) continue;
      if (y === edgeY) for (let x = 0; x < width; x++) leave(x, y);
      else {
        leave(edgeX, y);
        sweepDiagonalRow(table, row + (dx > 0 ? 0 : 8), horizontal, vertical, width - 1);
      }
    }
  }
}

function settle(table: Uint8Array, first: number, step: number, ahead: number, count: number): void {
  for (let n = 0, at = first; n < count; n++, at += step) {
    if (table[at] >= FURTHER) table[at] = isDull(table[at + ahead]) ? FAR_WALL : FURTHER;
  }
}

function sweepDiagonalRow(table: Uint8Array, first: number, horizontal: number, vertical: number, count: number): void {
  const diagonal = diagonalOf(horizontal, vertical);
  const across = 8 * signOf(horizontal);
  const ahead = ROW * signOf(vertical) + across;
  for (let cell = first; cell < first + 8 * count; cell += 8) {
    const next = cell + ahead;
    let entry = WALL;
    if (
      table[cell + horizontal] !== WALL &&
      table[cell + vertical] !== WALL &&
      table[cell + across + vertical] !== WALL
    ) {
      const goesOn =
        isDull(table[next + horizontal]) && isDull(table[next + vertical]) && table[next + diagonal] < FURTHER;
      entry = goesOn ? table[next + diagonal] + ONE_STEP : STOP_NEXT;
    }
    table[cell + diagonal] = entry;
  }
}

/** With four neighbours, a scan down a column does the diagonal's job: it stops where a jump either way may pay. */
function sweepColumns({ width, height }: Rect, table: Uint8Array): void {
  for (const vertical of [SOUTH, NORTH]) {
    const dy = signOf(vertical);
    const scan = diagonalOf(EAST, vertical);
    for (let edge = dy > 0 ? height - 1 : 0, y = edge; y >= 0 && y < height; y -= dy) {
      for (let cell = y * ROW; cell < y * ROW + 8 * width; cell += 8) {
        const next = cell + dy * ROW;
        const goesOn =
          y !== edge && isDull(table[next + EAST]) && isDull(table[next + WEST]) && table[next + scan] < FURTHER;
        table[cell + scan] =
          table[cell + vertical] === WALL ? WALL : goesOn ? table[next + scan] + ONE_STEP : STOP_NEXT;
      }
    }
  }
}
