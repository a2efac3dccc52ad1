import { CancelledError } from '../../core/errors.ts';
import type { Task } from '../../core/task.ts';

/** How a caller follows and stops work that it awaits. */
export interface Watch {
  readonly signal?: AbortSignal;
  /** `share` runs from 0 to 1. */
  readonly progress?: (share: number) => void;
}

export function checkCancelled({ signal }: Watch): void {
  if (signal?.aborted) throw new CancelledError();
}

/** For work on the caller's own thread. */
export function taskOf(watch: Watch): Task {
  return { checkpoint: () => checkCancelled(watch), progress: (share) => watch.progress?.(share) };
}

/** A watch for the stretch of the work that lies between two shares. */
export function partOf({ signal, progress }: Watch, from: number, to: number): Watch {
  return { signal, progress: (share) => progress?.(from + share * (to - from)) };
}
