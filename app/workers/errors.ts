// Structured cloning drops an error's class and name, so errors cross threads as plain data.
import { CancelledError, InputError } from '../../core/errors.ts';

export interface SentError {
  readonly name: string;
  readonly message: string;
  readonly stack?: string;
}

export function packError(error: unknown): SentError {
  const { name, message, stack } = error instanceof Error ? error : new Error(String(error));
  return { name, message, stack };
}

export function unpackError(sent: SentError): Error {
  if (sent.name === 'CancelledError') return new CancelledError();
  return Object.assign(sent.name === 'InputError' ? new InputError() : new Error(), sent);
}
