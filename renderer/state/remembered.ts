import { effect, signal, type Signal } from '@preact/signals';

/** A signal that outlives a reload in `sessionStorage`, or a restart in `localStorage`. */
export function remembered<Value>(storage: Storage, key: string, initial: Value): Signal<Value> {
  const stored = storage.getItem(key);
  const value = signal<Value>(stored === null ? initial : (JSON.parse(stored) as Value));
  effect(() => storage.setItem(key, JSON.stringify(value.value)));
  return value;
}
