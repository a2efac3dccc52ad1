import type { Api } from '../../app/service/api.ts';
import type { Outcome } from '../../app/window/protocol.ts';
import { CancelledError, InputError } from '../../core/errors.ts';

export function valueOf<Value>(outcome: Outcome<Value>): Value {
  if (!('error' in outcome)) return outcome.value;
  const { name, message } = outcome.error;
  if (name === 'CancelledError') throw new CancelledError();
  throw name === 'InputError' ? new InputError(message) : Object.assign(new Error(message), { name });
}

/** The service's calls as methods. Their list is not repeated here: the other end refuses a name that it lacks. */
export function remoteService(call: (name: string, args: unknown) => Promise<Outcome>): Api {
  return new Proxy({} as Api, {
    // With a `then`, it would be taken for a promise.
    get: (_, name) =>
      typeof name === 'string' && name !== 'then' ? (args: unknown) => call(name, args).then(valueOf) : undefined,
  });
}
