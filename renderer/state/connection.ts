import { signal, type Signal } from '@preact/signals';
import type { Api } from '../../app/service/api.ts';
import type { Host, HostEvent } from '../../app/service/host.ts';

type Listener = (event: HostEvent) => void;

export const connected: Signal<boolean> = signal(true);

let current: Host | undefined;
const listeners = new Set<Listener>();

export function attachHost(attached: Host): void {
  current = attached;
  attached.listen((event) => {
    if (event.kind === 'connection') connected.value = event.connected;
    for (const listener of listeners) listener(event);
  });
}

export function host(): Host {
  if (!current) throw new Error('The window is not connected yet');
  return current;
}

export function service(): Api {
  return host().service;
}

/** Returns a function that stops listening. */
export function onHostEvent(listener: Listener): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
