/** A fault in what the user gave or asked for. Its message is one line that names the cause. */
export class InputError extends Error {
  override name = 'InputError';
}

/** Thrown out of long work that was asked to stop. */
export class CancelledError extends Error {
  override name = 'CancelledError';

  constructor() {
    super('Cancelled');
  }
}
