import type { Host, HostEvent } from '../../app/service/host.ts';

export function createListeners(): { listen: Host['listen']; emit: (event: HostEvent) => void } {
  const listeners = new Set<(event: HostEvent) => void>();
  return {
    listen(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    emit(event) {
      for (const listener of listeners) listener(event);
    },
  };
}
