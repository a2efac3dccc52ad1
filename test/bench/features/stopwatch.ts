import type { Measurement } from '../support/measure.ts';

/** By feature. Text is why a feature refused its input. */
export type Timings = Record<string, Measurement | string>;

export interface Effort {
  /** Only features whose names match this pattern are timed. */
  readonly only: string;
  /** A feature is run again and again until it has taken this long. */
  readonly budgetMs: number;
}

const MAX_RUNS = 20;

export class Stopwatch {
  readonly timings: Timings = {};
  readonly #effort: Effort;

  constructor(effort: Effort) {
    this.#effort = effort;
  }

  /** Every run counts, the cold first one too. Work that only the first run would do takes a `maxRuns` of 1. */
  async time(name: string, once: () => Measurement | Promise<Measurement>, maxRuns = MAX_RUNS): Promise<void> {
    if (!new RegExp(this.#effort.only).test(name)) return;
    const runs: Measurement[] = [];
    const deadline = performance.now() + this.#effort.budgetMs;
    try {
      do runs.push(await once());
      while (runs.length < maxRuns && performance.now() < deadline);
      this.timings[name] = together(runs);
    } catch (error) {
      if ((error as Error).name !== 'InputError') throw error;
      this.timings[name] = (error as Error).message;
    }
  }
}

export function together(runs: readonly Measurement[]): Measurement {
  return { times: runs.flatMap(({ times }) => times), megabytes: Math.max(...runs.map((run) => run.megabytes)) };
}
