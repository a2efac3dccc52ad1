import { grown } from '../arrays.ts';

/** The ends of an empty range. */
export const NO_FIRST = 2 ** 29;
export const NO_LAST = -NO_FIRST;

/** Numbered ranges of x. Each grows to hold all that is added to it. */
export class Ranges {
  firsts = new Int32Array(128);
  lasts = new Int32Array(128);

  /** Makes room for the ranges from `start` up to `end`, and empties them. */
  reset(start: number, end: number): void {
    if (end > this.firsts.length) {
      this.firsts = grown(this.firsts, end);
      this.lasts = grown(this.lasts, end);
    }
    this.firsts.fill(NO_FIRST, start, end);
    this.lasts.fill(NO_LAST, start, end);
  }

  add(range: number, first: number, last: number): void {
    if (first < this.firsts[range]) this.firsts[range] = first;
    if (last > this.lasts[range]) this.lasts[range] = last;
  }

  empty(range: number): void {
    this.firsts[range] = NO_FIRST;
    this.lasts[range] = NO_LAST;
  }
}
