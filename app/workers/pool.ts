import { CancelledError } from '../../core/errors.ts';
import type { JobArguments, JobName, JobResult } from './jobs.ts';
import { PoolWorker, type Order, type Subject } from './pool-worker.ts';
import type { Watch } from './watch.ts';

export interface PoolOptions {
  readonly size: number;
  /** Jobs wait for the first worker, whose planners are warm, until its present job has run this long. */
  readonly patienceMs?: number;
  /** A worker that has been idle this long ends, and gives back its memory. */
  readonly idleMs?: number;
  /** Keeps the first worker, however long it is idle. */
  readonly keepFirst?: boolean;
  readonly lowPriority?: boolean;
}

/** An idle thread collects no garbage, so one that has read a whole city is ended soon. */
const BULKY_BYTES = 128 << 20;
const BULKY_IDLE_MS = 1500;

/** Threads that start when there is work for them, and are replaced when they crash. Jobs start in order. */
export class WorkerPool {
  readonly options: PoolOptions;
  readonly #workers: PoolWorker[] = [];
  readonly #ending = new Set<Promise<void>>();
  readonly #idleTimers = new Map<PoolWorker, NodeJS.Timeout>();
  #queue: Order[] = [];
  #patience: NodeJS.Timeout | undefined;
  #closed = false;

  constructor(options: PoolOptions) {
    this.options = options;
  }

  async run<Name extends JobName>(
    name: Name,
    args: JobArguments<Name>,
    watch: Watch = {},
    subject?: Subject,
  ): Promise<JobResult<Name>> {
    if (this.#closed || watch.signal?.aborted) throw new CancelledError();
    const { promise, resolve, reject } = Promise.withResolvers<unknown>();
    const order: Order = { name, args, subject, watch, resolve, reject };
    const cancel = (): void => this.#cancel(order);
    watch.signal?.addEventListener('abort', cancel);
    this.#queue.push(order);
    this.#dispatch();
    try {
      return (await promise) as JobResult<Name>;
    } finally {
      watch.signal?.removeEventListener('abort', cancel);
    }
  }

  /** Starts threads ahead of their first job. */
  warm(count: number): void {
    while (this.#workers.length < count) this.#spawn();
  }

  forget(id: number): void {
    for (const worker of this.#workers) worker.send({ kind: 'forget', id });
  }

  async close(): Promise<void> {
    this.#closed = true;
    clearTimeout(this.#patience);
    for (const order of this.#queue.splice(0)) order.reject(new CancelledError());
    for (const worker of this.#workers.slice()) this.#retire(worker);
    await Promise.all(this.#ending);
  }

  #cancel(order: Order): void {
    this.#queue = this.#queue.filter((waiting) => waiting !== order);
    this.#workers.find((worker) => worker.order === order)?.cancel();
    order.reject(new CancelledError());
  }

  #dispatch(): void {
    clearTimeout(this.#patience);
    while (this.#queue.length > 0) {
      const first = this.#workers.at(0);
      const wait = first?.order ? first.startedAt + (this.options.patienceMs ?? 0) - performance.now() : 0;
      if (wait > 0) return void (this.#patience = setTimeout(() => this.#dispatch(), wait));
      const idle = this.#workers.find((worker) => !worker.order);
      if (!idle && this.#workers.length >= this.options.size) return;
      const order = this.#queue.shift()!;
      try {
        const worker = idle ?? this.#spawn();
        worker.start(order);
        clearTimeout(this.#idleTimers.get(worker));
      } catch (error) {
        order.reject(error);
      }
    }
  }

  #spawn(): PoolWorker {
    const { lowPriority = false, idleMs, keepFirst } = this.options;
    const worker: PoolWorker = new PoolWorker(lowPriority, (alive) => {
      if (!alive) this.#remove(worker);
      else if (idleMs && this.#workers.indexOf(worker) >= (keepFirst ? 1 : 0)) {
        const retire = (): void => this.#retire(worker);
        this.#idleTimers.set(worker, setTimeout(retire, worker.heldBytes > BULKY_BYTES ? BULKY_IDLE_MS : idleMs));
      }
      this.#dispatch();
    });
    this.#workers.push(worker);
    return worker;
  }

  #retire(worker: PoolWorker): void {
    this.#remove(worker);
    worker.cancel();
    worker.send({ kind: 'stop' });
    this.#ending.add(worker.exited);
    void worker.exited.then(() => this.#ending.delete(worker.exited));
  }

  #remove(worker: PoolWorker): void {
    clearTimeout(this.#idleTimers.get(worker));
    this.#idleTimers.delete(worker);
    if (this.#workers.includes(worker)) this.#workers.splice(this.#workers.indexOf(worker), 1);
  }
}
