import { setMaxListeners } from 'node:events';
import type { Watch } from '../workers/watch.ts';
import type { ServiceEvent } from './api.ts';

const PROGRESS_INTERVAL_MS = 100;

/** Work that is under way, by the name that `progress` events and `cancel` know it by. */
export class Activities {
  readonly #emit: (event: ServiceEvent) => void;
  readonly #running = new Map<AbortController, string | undefined>();

  constructor(emit: (event: ServiceEvent) => void) {
    this.#emit = emit;
  }

  /** Work that ends within a moment reports no progress at all. */
  async run<Result>(
    job: string | undefined,
    label: string,
    work: (watch: Watch) => Promise<Result>,
    background: boolean = false,
  ): Promise<Result> {
    const controller = new AbortController();
    setMaxListeners(0, controller.signal);
    this.#running.set(controller, job);
    let share = 0;
    let reported: number | undefined;
    const report = (): void => {
      if (job === undefined || share === reported) return;
      reported = share;
      this.#emit({ kind: 'progress', job, label, share, background });
    };
    const timer = setInterval(report, background ? 3 * PROGRESS_INTERVAL_MS : PROGRESS_INTERVAL_MS);
    try {
      // A share of 1 is kept for the very end.
      return await work({ signal: controller.signal, progress: (next) => (share = Math.min(0.99, next)) });
    } finally {
      clearInterval(timer);
      this.#running.delete(controller);
      // Whatever a failure left running stops too.
      controller.abort();
      share = 1;
      if (reported !== undefined) report();
    }
  }

  cancel(job: string): void {
    for (const [controller, name] of this.#running) if (name === job) controller.abort();
  }
}
