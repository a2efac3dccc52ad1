import { signal, type Signal } from '@preact/signals';
import type { Api } from '../../app/service/api.ts';
import type { Host } from '../../app/service/host.ts';

export const connected: Signal<boolean> = signal(true);

let current: Host | undefined;

export function attachHost(attached: Host): void {
  current = attached;
  attached.listen((event) => {
    if (event.kind === 'connection') connected.value = event.connected;
  });
}

export function host(): Host {
  if (!current) throw new Error('The window is not connected yet');
  return current;
}

export function service(): Api {
  return host().service;
}
