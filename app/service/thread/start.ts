// The service in a thread of its own, so that a host's main thread never waits for SQLite.
import { extname } from 'node:path';
import { Worker } from 'node:worker_threads';
import { unpackError, type SentError } from '../../workers/errors.ts';
import type { ServiceEvent } from '../api.ts';
import type { ServiceOptions } from '../service.ts';

interface ServiceThread {
  /** Checks the name and the arguments, which may come from anywhere. */
  call(name: string, args: unknown): Promise<unknown>;
  close(): Promise<void>;
}

export type ToService = { readonly id: number; readonly name: string; readonly args: unknown } | 'close';
export type FromService =
  | { readonly id: number; readonly value?: unknown; readonly error?: SentError }
  | { readonly event: ServiceEvent };

const ENTRY = new URL(`./entry${extname(import.meta.url)}`, import.meta.url);

export function startServiceThread({ emit, ...workerData }: ServiceOptions): ServiceThread {
  const waiting = new Map<number, PromiseWithResolvers<unknown>>();
  let lastId = 0;
  let closed = false;
  let running: { readonly thread: Worker; readonly exited: Promise<void> } | undefined;

  function start(): { thread: Worker; exited: Promise<void> } {
    const thread = new Worker(ENTRY, { workerData });
    thread.on('message', (message: FromService) => {
      if ('event' in message) return emit(message.event);
      if (message.error) waiting.get(message.id)?.reject(unpackError(message.error));
      else waiting.get(message.id)?.resolve(message.value);
    });
    thread.on('error', (error: Error) => {
      emit({
        kind: 'fault',
        message: `The service stopped (${error.message}). Your edits are saved; open the map again.`,
      });
    });
    const exited = new Promise<void>((resolve) => {
      thread.on('exit', () => {
        // The next call starts another.
        running = undefined;
        for (const { reject } of waiting.values()) reject(new Error('The service stopped before it could answer.'));
        resolve();
      });
    });
    return { thread, exited };
  }
  running = start();

  return {
    async call(name: string, args: unknown): Promise<unknown> {
      if (closed) throw new Error('The service is closed.');
      const id = ++lastId;
      const answer = Promise.withResolvers<unknown>();
      (running ??= start()).thread.postMessage({ id, name, args } satisfies ToService);
      waiting.set(id, answer);
      return answer.promise.finally(() => waiting.delete(id));
    },
    async close(): Promise<void> {
      if (!closed) running?.thread.postMessage('close' satisfies ToService);
      closed = true;
      await running?.exited;
    },
  };
}
