// The entry point of the service's thread, and the one gate through which calls come in.
import { parentPort, workerData } from 'node:worker_threads';
import { InputError } from '../../../core/errors.ts';
import { packError } from '../../workers/errors.ts';
import { CALLS, type CallName } from '../api.ts';
import { createService, type ServiceOptions } from '../service.ts';
import type { FromService, ToService } from './start.ts';

const port = parentPort!;
const send = (message: FromService): void => port.postMessage(message);
const service = createService({ ...(workerData as Omit<ServiceOptions, 'emit'>), emit: (event) => send({ event }) });

async function call(name: string, args: unknown): Promise<unknown> {
  if (typeof name !== 'string' || !Object.hasOwn(CALLS, name)) throw new InputError('the service has no such call');
  const { data, error } = CALLS[name as CallName].safeParse(args);
  if (error) {
    const [{ path, message }] = error.issues;
    throw new InputError(`${[name, ...path].join('.')}: ${message}`);
  }
  return service.api[name as CallName](data as never);
}

port.on('message', (message: ToService) => {
  // Ends this thread only, with whatever timers a call in flight has left.
  if (message === 'close') return void service.close().then(() => process.exit());
  const { id, name, args } = message;
  call(name, args)
    .then((value) => send({ id, value }))
    .catch((error: unknown) => send({ id, error: packError(error) }));
});
