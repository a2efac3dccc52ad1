import { grown } from './arrays.ts';

export const ABSENT = -1;

/** Numbers pairs of integers 0, 1, 2 and so on as they are added. It is emptied in constant time. */
export class PairIndex {
  size = 0;
  /** By number. */
  xs: Int32Array;
  ys: Int32Array;
  /** Open addressing. A slot holds `#base` plus a number; anything lower was left by an earlier filling. */
  #slots: Int32Array;
  #shift = 0;
  #base = 1;

  /** `room` is a power of two. */
  constructor(room: number = 64) {
    this.xs = new Int32Array(room);
    this.ys = new Int32Array(room);
    this.#slots = new Int32Array(4 * room);
    this.#shift = Math.clz32(4 * room) + 1;
  }

  clear(): void {
    this.#base += this.size;
    this.size = 0;
    if (this.#base > 2 ** 29) {
      this.#slots.fill(0);
      this.#base = 1;
    }
  }

  find(x: number, y: number): number {
    return Math.max(ABSENT, this.#slots[this.#slotOf(x, y)] - this.#base);
  }

  /** The pair's number, which is the old `size` if it is new. */
  add(x: number, y: number): number {
    const slot = this.#slotOf(x, y);
    const known = this.#slots[slot] - this.#base;
    if (known >= 0) return known;
    const number = this.size++;
    this.#slots[slot] = this.#base + number;
    this.xs[number] = x;
    this.ys[number] = y;
    if (this.size === this.xs.length) this.#grow();
    return number;
  }

  #slotOf(x: number, y: number): number {
    const slots = this.#slots;
    let slot = Math.imul(Math.imul(x, 0x9e3779b1) ^ y, 0x85ebca77) >>> this.#shift;
    for (let number = slots[slot] - this.#base; number >= 0; number = slots[slot] - this.#base) {
      if (this.xs[number] === x && this.ys[number] === y) break;
      slot = (slot + 1) & (slots.length - 1);
    }
    return slot;
  }

  #grow(): void {
    this.xs = grown(this.xs, 0);
    this.ys = grown(this.ys, 0);
    this.#slots = new Int32Array(2 * this.#slots.length);
    this.#shift--;
    for (let number = 0; number < this.size; number++) {
      this.#slots[this.#slotOf(this.xs[number], this.ys[number])] = this.#base + number;
    }
  }
}
