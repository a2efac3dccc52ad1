import type { Point } from '../map/geometry.ts';
import type { CostField } from '../rules/cost-field.ts';
import { BudgetError } from './budget.ts';
import type { Corridor } from './corridor.ts';
import * as layout from './layout.ts';
import { ABSENT, PairIndex } from './pair-index.ts';
import { TERRAIN_PAGE_BYTES, TerrainPages } from './terrain-pages.ts';

const { OFF_LIMITS, PAGE_BITS, PAGE_CELLS, PAGE_MASK, PAGE_SIZE, STRIDE } = layout;

const UNLINKED = -2;
const STATE_BYTES = 9;
/** A node and its layer share the 31 bits of a queue's item. */
const MAX_LAYERED_PAGES = 2 ** 15;

// Searches run one at a time in a thread, so all of its planners share one store of states.
let store = new ArrayBuffer(0);

/**
 * The state of one search over cells. Pages of it are handed out as the search enters them, so its time and memory
 * follow what is searched, and nothing is cleared between searches. A *node* is a page's number times PAGE_CELLS plus
 * the cell's place in the page; it has `layers` states.
 */
export class SearchSpace {
  readonly terrain: TerrainPages;
  /** Both by node * layers + layer. */
  costs!: Float64Array;
  marks!: Uint8Array;
  /** Page columns and rows, by page number. */
  readonly pages = new PairIndex();
  /** By page number: the spot of its top left cell in `terrain`. */
  readonly origins: Int32Array;
  /** By page number * 9 + direction: the first node of the page that way. */
  readonly #links: Int32Array;
  readonly #budget: number;
  readonly #mapPages: number;
  #layers = 0;
  #maxPages = 0;
  #corridor: Corridor | undefined;

  constructor(field: CostField, budget: number) {
    this.#budget = budget;
    this.#mapPages = Math.ceil(field.grid.width / PAGE_SIZE) * Math.ceil(field.grid.height / PAGE_SIZE);
    const maxPages = this.#pagesFor(1);
    this.terrain = new TerrainPages(field, maxPages);
    this.origins = new Int32Array(maxPages);
    this.#links = new Int32Array(9 * maxPages);
  }

  /** Starts a search, within the pages of `corridor` if one is given. */
  begin(layers: number, corridor?: Corridor): void {
    if (layers !== this.#layers || this.costs.buffer !== store) {
      this.#layers = layers;
      this.#maxPages = this.#pagesFor(layers);
      const states = this.#maxPages * PAGE_CELLS * layers;
      if (store.byteLength < states * STATE_BYTES) store = new ArrayBuffer(states * STATE_BYTES);
      this.costs = new Float64Array(store, 0, states);
      this.marks = new Uint8Array(store, 8 * states, states);
    }
    this.#corridor = corridor;
    this.pages.clear();
    this.terrain.trim();
  }

  get isConfined(): boolean {
    return this.#corridor !== undefined;
  }

  nodeAt(x: number, y: number): number {
    const first = this.#enter(x >> PAGE_BITS, y >> PAGE_BITS);
    return first === OFF_LIMITS ? OFF_LIMITS : first + placeInPage(x, y);
  }

  /** Like `nodeAt`, but `OFF_LIMITS` for a page that the search has not entered. */
  visitedNodeAt(x: number, y: number): number {
    const page = this.pages.find(x >> PAGE_BITS, y >> PAGE_BITS);
    return page === ABSENT ? OFF_LIMITS : page * PAGE_CELLS + placeInPage(x, y);
  }

  /** The node one move away, which must be on the map. */
  step(node: number, dx: number, dy: number): number {
    const x = (node & PAGE_MASK) + dx;
    const y = ((node >> PAGE_BITS) & PAGE_MASK) + dy;
    return ((x | y) & ~PAGE_MASK) === 0 ? node + dy * PAGE_SIZE + dx : this.#stepOut(pageOf(node), x, y);
  }

  xOf(node: number): number {
    return (this.pages.xs[pageOf(node)] << PAGE_BITS) | (node & PAGE_MASK);
  }

  yOf(node: number): number {
    return (this.pages.ys[pageOf(node)] << PAGE_BITS) | ((node >> PAGE_BITS) & PAGE_MASK);
  }

  pointOf(node: number): Point {
    return [this.xOf(node), this.yOf(node)];
  }

  spotOf(node: number): number {
    return this.origins[pageOf(node)] + ((node >> PAGE_BITS) & PAGE_MASK) * STRIDE + (node & PAGE_MASK);
  }

  #stepOut(page: number, x: number, y: number): number {
    const across = x >> PAGE_BITS;
    const down = y >> PAGE_BITS;
    const link = 9 * page + 3 * down + across + 4;
    if (this.#links[link] === UNLINKED) {
      this.#links[link] = this.#enter(this.pages.xs[page] + across, this.pages.ys[page] + down);
    }
    const first = this.#links[link];
    return first === OFF_LIMITS ? OFF_LIMITS : first + placeInPage(x, y);
  }

  #enter(column: number, row: number): number {
    if (this.#corridor?.find(column, row) === ABSENT) return OFF_LIMITS;
    const known = this.pages.size;
    const page = this.pages.add(column, row);
    if (page === known) {
      if (page === this.#maxPages) throw new BudgetError();
      const states = PAGE_CELLS * this.#layers;
      this.costs.fill(Infinity, page * states, (page + 1) * states);
      this.#links.fill(UNLINKED, 9 * page, 9 * page + 9);
      this.origins[page] = this.terrain.originOf(column, row);
    }
    return page * PAGE_CELLS;
  }

  #pagesFor(layers: number): number {
    const affordable = Math.floor(this.#budget / (PAGE_CELLS * layers * STATE_BYTES + TERRAIN_PAGE_BYTES));
    return Math.max(1, Math.min(this.#mapPages, affordable, layers > 1 ? MAX_LAYERED_PAGES : Infinity));
  }
}

const pageOf = (node: number): number => node >> (2 * PAGE_BITS);

const placeInPage = (x: number, y: number): number => ((y & PAGE_MASK) << PAGE_BITS) | (x & PAGE_MASK);
