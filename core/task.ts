/** How long, synchronous work reports progress and learns that it should stop. */
export interface Task {
  /** Called every few milliseconds of work. Throws `CancelledError` to stop it. */
  checkpoint(): void;
  /** `share` runs from 0 to 1. */
  progress(share: number): void;
}

export const UNWATCHED: Task = { checkpoint() {}, progress() {} };

/** One stage of a task, whose progress fills the share from `from` to `to`. */
export function partOf(task: Task, from: number, to: number): Task {
  return { checkpoint: () => task.checkpoint(), progress: (share) => task.progress(from + share * (to - from)) };
}
