import { extname } from 'node:path';
import { Worker } from 'node:worker_threads';
import { CancelledError } from '../../core/errors.ts';
import { unpackError } from './errors.ts';
import type { JobName } from './jobs.ts';
import type { MapUpdate, Reply, Request, WorkerSetup } from './protocol.ts';
import type { Watch } from './watch.ts';
import type { Leftovers } from './workbench.ts';

/** The map that a job works on. */
export interface Subject {
  updateFor(worker: object): MapUpdate;
  take(leftovers: Leftovers): void;
}

export interface Order {
  readonly name: JobName;
  readonly args: unknown;
  readonly subject?: Subject;
  readonly watch: Watch;
  readonly resolve: (value: unknown) => void;
  readonly reject: (error: unknown) => void;
}

const ENTRY = new URL(`./worker${extname(import.meta.url)}`, import.meta.url);
/** A library that is parsing a file does not look at the flag. After this long its thread is ended instead. */
const GRACE_MS = 3000;

/** The pool's handle on one thread. */
export class PoolWorker {
  readonly exited: Promise<void>;
  order: Order | undefined;
  startedAt: number = 0;
  /** As of its last job. */
  heldBytes: number = 0;
  readonly #thread: Worker;
  readonly #cancelled = new Int32Array(new SharedArrayBuffer(4));
  #deadline: NodeJS.Timeout | undefined;

  /** `onFree` is called after each job, with false if the thread has ended. */
  constructor(lowPriority: boolean, onFree: (alive: boolean) => void) {
    const workerData: WorkerSetup = { cancelled: this.#cancelled, lowPriority };
    this.#thread = new Worker(ENTRY, { workerData });
    this.#thread.on('message', (reply: Reply) => {
      if (reply.kind === 'progress') return this.order?.watch.progress?.(reply.share);
      this.heldBytes = reply.heldBytes;
      this.#finish(reply);
      onFree(true);
    });
    let cause = 'it exited';
    this.#thread.on('error', (error: Error) => (cause = error.message));
    this.exited = new Promise((resolve) => {
      this.#thread.on('exit', () => {
        clearTimeout(this.#deadline);
        this.order?.reject(new Error(`A worker stopped (${cause}). Nothing was lost; try again.`));
        this.order = undefined;
        onFree(false);
        resolve();
      });
    });
  }

  start(order: Order): void {
    Atomics.store(this.#cancelled, 0, 0);
    this.send({ kind: 'run', name: order.name, args: order.args, update: order.subject?.updateFor(this) });
    this.order = order;
    this.startedAt = performance.now();
  }

  send(request: Request): void {
    this.#thread.postMessage(request);
  }

  /** The caller hears at once. The thread stays busy until it has stopped. */
  cancel(): void {
    if (!this.order) return;
    Atomics.store(this.#cancelled, 0, 1);
    this.order.reject(new CancelledError());
    this.#deadline ??= setTimeout(() => void this.#thread.terminate(), GRACE_MS);
  }

  #finish({ value, error, leftovers }: Reply & { kind: 'done' }): void {
    const { subject, resolve, reject } = this.order!;
    clearTimeout(this.#deadline);
    this.#deadline = undefined;
    this.order = undefined;
    try {
      if (leftovers) subject?.take(leftovers);
      if (error) reject(unpackError(error));
      else resolve(value);
    } catch (failure) {
      reject(failure);
    }
  }
}
