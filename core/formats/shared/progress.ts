import type { Task } from '../../task.ts';

/** One stage of a task, whose progress fills the share from `from` to `to`. */
export function partOf(task: Task, from: number, to: number): Task {
  return { checkpoint: () => task.checkpoint(), progress: (share) => task.progress(from + share * (to - from)) };
}
