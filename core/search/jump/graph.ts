import { grown } from '../arrays.ts';
import { AT_START, type JumpScanner } from './scanner.ts';
import { PairIndex } from '../pair-index.ts';

/** The words of a list, before its nodes: their count, and the columns and rows that its scans passed. */
const [COUNT, LEFT, RIGHT, TOP, BOTTOM, HEADER] = [0, 1, 2, 3, 4, 5];
/** The corners of a city a thousand cells a side. Growing an array makes V8 compile its loops again. */
export const FIRST_NODES = 32_768;
const ARRIVALS = 8;
const UNKNOWN = 0;

/**
 * Numbers the cells that JPS stops at, and keeps the successors of each. A scan reads a table all over, but gives the
 * same cells whatever the search, unless it passes the goal's row or column.
 */
export class JumpGraph {
  readonly nodes = new PairIndex(FIRST_NODES);
  /** After `expand`, the successors are `lists[first]` up to `lists[end]`. */
  lists = new Int32Array(8 * FIRST_NODES);
  first = 0;
  end = 0;
  readonly #scanner: JumpScanner;
  /** By node * `ARRIVALS` + arrival: where its list starts. */
  #starts = new Int32Array(FIRST_NODES * ARRIVALS);
  #used = 1;

  constructor(scanner: JumpScanner) {
    this.#scanner = scanner;
  }

  clear(): void {
    this.#starts.fill(UNKNOWN, 0, this.nodes.size * ARRIVALS);
    this.nodes.clear();
    this.#used = 1;
  }

  expand(node: number, parent: number): void {
    const scanner = this.#scanner;
    const { xs, ys } = this.nodes;
    const arrival = scanner.arrivalOf(xs[node] - xs[parent], ys[node] - ys[parent]);
    const slot = node * ARRIVALS + arrival;
    let start = node === parent ? UNKNOWN : this.#starts[slot];
    if (start === UNKNOWN || this.#meetsGoal(start)) {
      scanner.expand(xs[node], ys[node], node === parent ? AT_START : arrival);
      start = this.#write();
      if (node !== parent && !this.#meetsGoal(start)) {
        this.#starts[slot] = start;
        this.#used += HEADER + scanner.count;
      }
    }
    this.first = start + HEADER;
    this.end = this.first + this.lists[start + COUNT];
  }

  #meetsGoal(start: number): boolean {
    const { lists } = this;
    const { goalX, goalY } = this.#scanner;
    return (
      (goalX >= lists[start + LEFT] && goalX <= lists[start + RIGHT]) ||
      (goalY >= lists[start + TOP] && goalY <= lists[start + BOTTOM])
    );
  }

  /** Puts what the scanner found after the lists that are kept. */
  #write(): number {
    const { found, count, left, right, top, bottom } = this.#scanner;
    const start = this.#used;
    if (start + HEADER + count > this.lists.length) this.lists = grown(this.lists, 0);
    const { lists, nodes } = this;
    lists[start + COUNT] = count;
    lists[start + LEFT] = left;
    lists[start + RIGHT] = right;
    lists[start + TOP] = top;
    lists[start + BOTTOM] = bottom;
    for (let i = 0; i < count; i++) lists[start + HEADER + i] = nodes.add(found[2 * i], found[2 * i + 1]);
    if ((nodes.size + 2) * ARRIVALS > this.#starts.length) this.#starts = grown(this.#starts, 0);
    return start;
  }
}
