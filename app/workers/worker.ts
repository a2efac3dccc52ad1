// The entry point of a worker thread.
import { getPriority, setPriority } from 'node:os';
import { getHeapStatistics } from 'node:v8';
import { parentPort, workerData } from 'node:worker_threads';
import { CancelledError } from '../../core/errors.ts';
import type { Task } from '../../core/task.ts';
import { packError, type SentError } from './errors.ts';
import { loadJob } from './jobs.ts';
import { Mirror } from './mirror.ts';
import type { Reply, Request, WorkerSetup } from './protocol.ts';
import type { Workbench } from './workbench.ts';

const PROGRESS_INTERVAL_MS = 50;

const port = parentPort!;
const { cancelled, lowPriority } = workerData as WorkerSetup;
const mirrors = new Map<number, Mirror>();
const reply = (message: Reply): void => port.postMessage(message);
let lastProgress = 0;

// Only on Linux does a priority belong to the thread; elsewhere this would slow the whole process.
if (lowPriority && process.platform === 'linux') setPriority(Math.min(19, getPriority() + 5));

const task: Task = {
  checkpoint(): void {
    if (Atomics.load(cancelled, 0) !== 0) throw new CancelledError();
  },
  progress(share: number): void {
    if (performance.now() - lastProgress < PROGRESS_INTERVAL_MS) return;
    lastProgress = performance.now();
    reply({ kind: 'progress', share });
  },
};

async function run({ name, args, update }: Request & { kind: 'run' }): Promise<void> {
  let bench: Workbench | undefined;
  const finish = (outcome: { value: unknown } | { error: SentError }): void => {
    const { total_heap_size, external_memory } = getHeapStatistics();
    reply({ kind: 'done', ...outcome, leftovers: bench?.handOver(), heldBytes: total_heap_size + external_memory });
  };
  lastProgress = performance.now();
  try {
    if (update) {
      if (!mirrors.has(update.id)) mirrors.set(update.id, new Mirror());
      bench = mirrors.get(update.id)!.follow(update);
    }
    const job = await loadJob(name);
    task.checkpoint();
    finish({ value: await job(args, task, bench) });
  } catch (error) {
    finish({ error: packError(error) });
  }
}

function forget(id: number): void {
  mirrors.get(id)?.close();
  mirrors.delete(id);
}

port.on('message', (request: Request) => {
  if (request.kind === 'run') return void run(request);
  if (request.kind === 'forget') return forget(request.id);
  for (const id of mirrors.keys()) forget(id);
  port.close();
});
