import { UNWATCHED, type Task } from '../task.ts';
import { grown } from './arrays.ts';

const MAX_RECORDED = 4_000_000;
const CHECKPOINT_EVERY = 4096;

/** What every search reports to: it counts expansions, records them if asked, and lets the search be cancelled. */
export class SearchWatch {
  expanded = 0;
  readonly task: Task;
  /** The count at which there is more to do than count. A search that is not recorded pays one comparison. */
  #due: number;
  #record: Int32Array | undefined;

  constructor(task: Task = UNWATCHED, records: boolean = false) {
    this.task = task;
    this.#due = records ? 0 : CHECKPOINT_EVERY;
    this.#record = records ? new Int32Array(1024) : undefined;
  }

  get records(): boolean {
    return this.#record !== undefined;
  }

  /** Packed as x, y, x, y. */
  get recorded(): Int32Array {
    return this.#record?.slice(0, 2 * Math.min(this.expanded, MAX_RECORDED)) ?? new Int32Array();
  }

  expand(x: number, y: number): void {
    if (++this.expanded >= this.#due) this.#attend(x, y);
  }

  /** For a search that is not recorded. */
  count(expansions: number): void {
    this.expanded += expansions;
    this.task.checkpoint();
  }

  #attend(x: number, y: number): void {
    if (!this.#record || this.expanded % CHECKPOINT_EVERY === 0) this.task.checkpoint();
    if (!this.#record || this.expanded > MAX_RECORDED) {
      this.#due = this.expanded - (this.expanded % CHECKPOINT_EVERY) + CHECKPOINT_EVERY;
      return;
    }
    if (2 * this.expanded > this.#record.length) this.#record = grown(this.#record, 0);
    this.#record[2 * this.expanded - 2] = x;
    this.#record[2 * this.expanded - 1] = y;
  }
}
