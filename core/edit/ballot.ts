import { MAX_TERRAINS } from '../map/limits.ts';

/** Picks one terrain to stand for many cells. It is made once and used for vote after vote. */
export class Ballot {
  readonly #weights: Float64Array;
  readonly #cells = new Float64Array(MAX_TERRAINS);
  readonly #candidates = new Uint8Array(MAX_TERRAINS);
  #candidateCount = 0;

  /** `weights` is what one cell's vote counts for, by terrain id. */
  constructor(weights: Float64Array = new Float64Array(MAX_TERRAINS).fill(1)) {
    this.#weights = weights;
  }

  add(terrain: number, cells: number): void {
    if (this.#cells[terrain] === 0) this.#candidates[this.#candidateCount++] = terrain;
    this.#cells[terrain] += cells;
  }

  /** Gives the winner, which in a tie is the first to have voted, and starts the next vote. */
  close(): number {
    let winner = 0;
    let most = 0;
    for (let at = 0; at < this.#candidateCount; at++) {
      const terrain = this.#candidates[at];
      const votes = this.#cells[terrain] * this.#weights[terrain];
      this.#cells[terrain] = 0;
      if (votes <= most) continue;
      winner = terrain;
      most = votes;
    }
    this.#candidateCount = 0;
    return winner;
  }
}
