import { grown } from './arrays.ts';
import { Heap } from './heap.ts';
import * as layout from './layout.ts';

const { EMPTY } = layout;

const BUCKETS = 512;
/** Enough for most searches: growing makes V8 compile the search again. */
const FIRST_ENTRIES = 32_768;

/** Within a bucket: the newest first dives across ties to the goal; the oldest first expands fewer nodes twice. */
export type Order = 'newest' | 'oldest';

/**
 * A priority queue in constant time, for keys that rise steadily. Items in one bucket come out in no order of key, so a
 * search on it may expand a node too early: it must expand it again when its cost falls, and stop only once
 * `floor` has passed the goal. Keys beyond the ring of buckets wait in a heap.
 */
export class BucketQueue {
  /** No key left is below this, except those that were pushed below it. */
  floor = 0;
  #width = 1;
  #perUnit = 1;
  #current = 0;
  #inRing = 0;
  /** A bucket is a linked list of entries; so is the list of entries free for use. */
  readonly #heads = new Int32Array(BUCKETS).fill(EMPTY);
  readonly #tails = new Int32Array(BUCKETS);
  #appends = false;
  #items = new Int32Array(FIRST_ENTRIES);
  #links = new Int32Array(FIRST_ENTRIES);
  #free = EMPTY;
  #used = 0;
  #popped = 0;
  #reopened = 0;
  readonly #later = new Heap();

  /** A width of 0 keeps strict order. */
  reset(width: number, order: Order): void {
    this.#appends = order === 'oldest';
    if (this.#inRing > 0) this.#heads.fill(EMPTY);
    this.#width = width;
    this.#perUnit = 1 / width;
    this.#inRing = this.#popped = this.#reopened = this.#used = this.#later.size = 0;
    this.#free = EMPTY;
    this.floor = width > 0 ? 0 : -Infinity;
  }

  push(item: number, key: number): void {
    const ahead = (key - this.floor) * this.#perUnit;
    if (ahead < BUCKETS) this.#link(item, ahead > 0 ? ahead | 0 : 0);
    else this.#later.push(item, key);
  }

  pop(): number {
    const heads = this.#heads;
    if (heads[this.#current] === EMPTY && !this.#advance()) return this.#later.pop();
    const entry = heads[this.#current];
    heads[this.#current] = this.#links[entry];
    this.#links[entry] = this.#free;
    this.#free = entry;
    this.#inRing--;
    this.#popped++;
    return this.#items[entry];
  }

  /**
   * Where costs differ by less than a bucket's width, diving improves the same nodes again and again. Told of each
   * improvement to an expanded node, the queue turns strict once those pass a share of what it has given out.
   */
  noteReopening(): void {
    if (!this.#appends && this.#width > 0 && ++this.#reopened > 1000 + this.#popped / 2) this.#turnStrict();
  }

  /** What is in the ring counts as having its bucket's least key. */
  #turnStrict(): void {
    for (let ahead = 0; ahead < BUCKETS; ahead++) {
      const bucket = (this.#current + ahead) & (BUCKETS - 1);
      for (let entry = this.#heads[bucket]; entry !== EMPTY; entry = this.#links[entry]) {
        this.#later.push(this.#items[entry], this.floor + ahead * this.#width);
      }
      this.#heads[bucket] = EMPTY;
    }
    this.#inRing = this.#width = 0;
    this.#perUnit = Infinity;
    this.floor = -Infinity;
  }

  #link(item: number, ahead: number): void {
    let entry = this.#free;
    if (entry !== EMPTY) this.#free = this.#links[entry];
    else if ((entry = this.#used++) === this.#items.length) this.#grow();
    const bucket = (this.#current + ahead) & (BUCKETS - 1);
    this.#items[entry] = item;
    const head = this.#heads[bucket];
    if (this.#appends && head !== EMPTY) {
      this.#links[this.#tails[bucket]] = entry;
      this.#links[entry] = EMPTY;
    } else {
      this.#links[entry] = head;
      this.#heads[bucket] = entry;
    }
    this.#tails[bucket] = entry;
    this.#inRing++;
  }

  /** False if all that is left is to come from the heap, in order. */
  #advance(): boolean {
    const later = this.#later;
    if (this.#inRing === 0 && (this.#width === 0 || later.size === 0)) return false;
    if (this.#inRing === 0) this.floor = later.leastKey;
    else {
      // Never past a key in the heap: the ring has room for all up to BUCKETS ahead of the last floor.
      let skipped = 0;
      while (this.#heads[(this.#current + skipped) & (BUCKETS - 1)] === EMPTY) skipped++;
      this.#current = (this.#current + skipped) & (BUCKETS - 1);
      this.floor += skipped * this.#width;
    }
    while ((later.leastKey - this.floor) * this.#perUnit < BUCKETS) {
      const key = later.leastKey;
      this.push(later.pop(), key);
    }
    return true;
  }

  #grow(): void {
    this.#items = grown(this.#items, 0);
    this.#links = grown(this.#links, 0);
  }
}
