// Long work, as the status bar shows it: what this window asked for, and what the service started by itself.
import { signal, type Signal } from '@preact/signals';
import { host, service } from './connection.ts';

export interface Job {
  readonly id: string;
  readonly label: string;
  /** From 0 to 1; null until the service reports. */
  readonly share: number | null;
  readonly background: boolean;
}

/** Work that ends sooner than this is never shown, so that the status bar does not flicker. */
const QUIET_MS = 250;

export const jobs: Signal<readonly Job[]> = signal([]);

/** Runs a call of the service with progress and a cancel button. Aborting `stop` cancels it too. */
export async function runJob<Result>(
  label: string,
  work: (job: string) => Promise<Result>,
  stop?: AbortSignal,
): Promise<Result> {
  const id = crypto.randomUUID();
  const timer = setTimeout(() => put({ id, label, share: null, background: false }), QUIET_MS);
  const cancel = (): void => cancelJob(id);
  stop?.addEventListener('abort', cancel);
  try {
    return await work(id);
  } finally {
    stop?.removeEventListener('abort', cancel);
    clearTimeout(timer);
    remove(id);
  }
}

export function cancelJob(job: string): void {
  // If the connection is gone, the job's own call fails and says so.
  service()
    .cancel({ job })
    .catch(() => remove(job));
}

export function followProgress(): void {
  host().listen((event) => {
    if (event.kind === 'connection') jobs.value = jobs.peek().filter((job) => !job.background);
    if (event.kind !== 'progress') return;
    const { job: id, label, share, background } = event;
    const known = jobs.peek().find((job) => job.id === id);
    if (background && share >= 1) remove(id);
    else if (background || known) put({ id, label: known?.label ?? label, share, background });
  });
}

function put(job: Job): void {
  const all = jobs.peek();
  const index = all.findIndex(({ id }) => id === job.id);
  jobs.value = index < 0 ? [...all, job] : all.with(index, job);
}

function remove(id: string): void {
  if (jobs.peek().some((job) => job.id === id)) jobs.value = jobs.peek().filter((job) => job.id !== id);
}
