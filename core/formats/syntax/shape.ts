import type { z } from 'zod';
import { InputError } from '../../errors.ts';
import { parsing } from '../shared/faults.ts';

/** Checks parsed data against a schema, and names the element that does not fit. */
export function shaped<Shape>(schema: z.ZodType<Shape>, data: unknown): Shape {
  const result = parsing('this format', () => schema.safeParse(data));
  if (result.success) return result.data;
  const { path, message } = result.error.issues[0];
  const element = path.map((step) => (typeof step === 'number' ? `[${step}]` : `.${String(step)}`)).join('');
  const cause = message.endsWith('received undefined') ? 'it is missing' : message.replace(/^Invalid \w+: /, '');
  throw new InputError(`${element.replace(/^\./, '') || 'the top level'}: ${cause}`.replaceAll(/\s+/g, ' '));
}

export function parseJson(text: string): unknown {
  return parsing('JSON', (): unknown => JSON.parse(text));
}
