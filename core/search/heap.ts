import { grown } from './arrays.ts';
import { EMPTY } from './layout.ts';

/** A binary min-heap of integers. An item whose key falls is pushed again, and its old entry skipped by the caller. */
export class Heap {
  size = 0;
  #keys: Float64Array;
  #items: Int32Array;

  constructor(room: number = 256) {
    this.#keys = new Float64Array(room);
    this.#items = new Int32Array(room);
  }

  get leastKey(): number {
    return this.size > 0 ? this.#keys[0] : Infinity;
  }

  push(item: number, key: number): void {
    if (this.size === this.#keys.length) {
      this.#keys = grown(this.#keys, 0);
      this.#items = grown(this.#items, 0);
    }
    const keys = this.#keys;
    const items = this.#items;
    let at = this.size++;
    // Rising past equal keys puts the newest first, which heads for the goal across ties.
    for (let parent = (at - 1) >> 1; at > 0 && keys[parent] >= key; parent = (at - 1) >> 1) {
      keys[at] = keys[parent];
      items[at] = items[parent];
      at = parent;
    }
    keys[at] = key;
    items[at] = item;
  }

  pop(): number {
    if (this.size === 0) return EMPTY;
    const keys = this.#keys;
    const items = this.#items;
    const least = items[0];
    const size = --this.size;
    const key = keys[size];
    let at = 0;
    for (let child = 1; child < size; child = 2 * at + 1) {
      child += +(keys[child + 1] < keys[child]);
      if (keys[child] >= key) break;
      keys[at] = keys[child];
      items[at] = items[child];
      at = child;
    }
    keys[at] = key;
    items[at] = items[size];
    return least;
  }
}
