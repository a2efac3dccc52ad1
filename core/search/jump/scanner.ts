import * as entries from './fill-table.ts';
import type { JumpTables } from './tables.ts';
import * as layout from '../layout.ts';

const { EAST, NORTH, SOUTH, WEST } = layout;
const { FAR_WALL, FURTHER, diagonalOf } = entries;

export const AT_START = 8;
/** A scan pauses after this many steps, so that one that leads away from the goal is not finished. */
const MAX_SCAN = 192;
/** A straight jump pauses after so many table entries, about 2,000 cells, for the same reason. */
const MAX_FOLLOWED = 16;
/** Four scans, each with two jumps from every step and a pause, and four jumps from the node itself. */
const MAX_FOUND = 4 * (2 * MAX_SCAN + 3) + 4;

/**
 * The successor rule of JPS. The way from a node to each of its successors is a scan and then a straight jump. A scan
 * goes along a diagonal or, with four neighbours, along a column.
 */
export class JumpScanner {
  /** The successors that `expand` found, as x, y, x, y. */
  readonly found = new Int32Array(2 * MAX_FOUND);
  count = 0;
  /** The cells that it jumped from, or would have for a goal in line with them, lie within these. */
  left = 0;
  right = 0;
  top = 0;
  bottom = 0;
  goalX = 0;
  goalY = 0;
  readonly #tables: JumpTables;
  readonly #hasDiagonals: boolean;

  constructor(tables: JumpTables, hasDiagonals: boolean) {
    this.#tables = tables;
    this.#hasDiagonals = hasDiagonals;
  }

  /** How a node was come to, from where it lies from its parent: by a straight direction, or by a scan's `diagonalOf`. */
  arrivalOf(across: number, down: number): number {
    const horizontal = across > 0 ? EAST : WEST;
    const vertical = down > 0 ? SOUTH : NORTH;
    if (!this.#hasDiagonals) return across === 0 ? diagonalOf(EAST, vertical) : horizontal;
    const excess = Math.abs(across) - Math.abs(down);
    return excess === 0 ? diagonalOf(horizontal, vertical) : excess > 0 ? horizontal : vertical;
  }

  expand(x: number, y: number, arrival: number): void {
    const tables = this.#tables;
    const hasDiagonals = this.#hasDiagonals;
    const cell = tables.locate(x, y);
    // A bit for each straight jump, and for each scan.
    let ways = arrival === AT_START ? (hasDiagonals ? 0b1111_1111 : 0b0101_0011) : 1 << arrival;
    if (arrival <= NORTH) {
      const isLevel = arrival < SOUTH;
      const back = 2 * (arrival & 1) - 1;
      const behind = tables.locate(isLevel ? x + back : x, isLevel ? y : y + back);
      for (let side = isLevel ? SOUTH : EAST, last = side + 1; side <= last; side++) {
        // A wall beside the cell behind ends here, so the way round it is forced through this cell.
        if (tables.entry(behind, side) !== 0 || tables.entry(cell, side) === 0) continue;
        if (hasDiagonals) ways |= 1 << side;
        ways |= 1 << diagonalOf(!hasDiagonals ? EAST : isLevel ? arrival : side, isLevel ? side : arrival);
      }
    }
    this.left = this.right = x;
    this.top = this.bottom = y;
    this.count = 0;
    for (let direction = EAST; direction <= NORTH; direction++) {
      if (ways & (1 << direction)) this.#jump(cell, x, y, direction);
      if (ways & (16 << direction)) this.#scan(cell, x, y, direction & 1, SOUTH + (direction >> 1));
    }
  }

  #scan(cell: number, x: number, y: number, horizontal: number, vertical: number): void {
    const tables = this.#tables;
    const dx = this.#hasDiagonals ? 1 - 2 * horizontal : 0;
    const dy = 1 - 2 * (vertical & 1);
    const diagonal = diagonalOf(horizontal, vertical);
    const toRow = Math.imul(this.goalY - y, dy);
    // The table knows nothing of the goal, so the scan also stops where it meets the goal's row or column.
    let toGoal = dx === 0 ? toRow : Math.min(Math.imul(this.goalX - x, dx), toRow);
    for (let stepsLeft = MAX_SCAN; stepsLeft > 0;) {
      const entry = tables.entry(cell, diagonal);
      const steps = Math.min(entry >> 1, toGoal > 0 ? toGoal : MAX_SCAN);
      x += Math.imul(steps, dx);
      y += Math.imul(steps, dy);
      this.left = Math.min(this.left, x);
      this.right = Math.max(this.right, x);
      this.top = Math.min(this.top, y);
      this.bottom = Math.max(this.bottom, y);
      if (steps === 0 || ((entry & 1) === 0 && steps !== toGoal)) return;
      toGoal -= steps;
      stepsLeft -= steps;
      if (x === this.goalX && y === this.goalY) break;
      cell = tables.locate(x, y);
      this.#jump(cell, x, y, horizontal);
      this.#jump(cell, x, y, dx === 0 ? WEST : vertical);
    }
    this.#add(x, y);
  }

  #jump(cell: number, x: number, y: number, direction: number): void {
    let entry = this.#tables.entry(cell, direction);
    const isLevel = direction < SOUTH;
    const isInLine = isLevel ? y === this.goalY : x === this.goalX;
    if (!isInLine && (entry < FURTHER ? (entry & 1) === 0 : entry === FAR_WALL)) return;
    if (entry >= FURTHER) entry = this.#tables.follow(x, y, direction, MAX_FOLLOWED);
    const sign = 1 - 2 * (direction & 1);
    const toGoal = Math.imul(isLevel ? this.goalX - x : this.goalY - y, sign);
    const meetsGoal = isInLine && toGoal > 0 && toGoal <= entry >> 1;
    if (!meetsGoal && (entry & 1) === 0) return;
    const offset = Math.imul(meetsGoal ? toGoal : entry >> 1, sign);
    this.#add(isLevel ? x + offset : x, isLevel ? y : y + offset);
  }

  #add(x: number, y: number): void {
    this.found[2 * this.count] = x;
    this.found[2 * this.count++ + 1] = y;
  }
}
