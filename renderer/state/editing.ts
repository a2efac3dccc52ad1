// Every change to the open map passes through here, one at a time and in the order that it was asked for.
import { batch, computed, signal, type ReadonlySignal, type Signal } from '@preact/signals';
import type { MapState } from '../../app/service/api.ts';
import type { Edit } from '../../core/edit/schema.ts';
import type { Rect } from '../../core/map/geometry.ts';
import { service } from './connection.ts';
import { runJob } from './jobs.ts';
import { reportError } from './notices.ts';
import { openMap } from './workspace.ts';

/** Changes that were asked for and are not yet on disk. */
export const unsavedChanges: Signal<number> = signal(0);

/** The last revision that may have changed a cell. */
export const cellsRevision: Signal<number> = signal(0);

/** Changes whenever answers about the map may, and not when a point is moved or a route renamed. */
export const ground: ReadonlySignal<string> = computed(() => {
  const map = openMap.value;
  return JSON.stringify(map && [map.id, cellsRevision.value, map.width, map.height, map.cellSize, map.terrains]);
});

let queue: Promise<unknown> = Promise.resolve();

/**
 * One gesture, and one step of history. False if it was refused, which the user has then been told.
 * Give `edits` as a function where they build on the map: it is called once earlier gestures have been applied.
 */
export function commit(label: string, edits: Edit[] | ((map: MapState) => Edit[])): Promise<boolean> {
  return changeMap(async (map) => {
    const list = typeof edits === 'function' ? edits(map) : edits;
    return list.length === 0 ? map : runJob(label, (job) => service().edit({ map: map.id, label, edits: list, job }));
  });
}

export function stepHistory(direction: 'undo' | 'redo'): Promise<boolean> {
  return changeMap(async (map) => (map[direction] === null ? map : service()[direction]({ map: map.id })));
}

export function changeMap(change: (map: MapState) => Promise<MapState>): Promise<boolean> {
  const intended = openMap.peek();
  if (!intended) return Promise.resolve(false);
  unsavedChanges.value = unsavedChanges.peek() + 1;
  const done = queue.then(async () => {
    try {
      const latest = openMap.peek();
      acceptState(await change(latest?.id === intended.id ? latest : intended));
      return true;
    } catch (error) {
      reportError(error);
      return false;
    } finally {
      unsavedChanges.value = unsavedChanges.peek() - 1;
    }
  });
  queue = done;
  return done;
}

/** Settles when every change asked for so far has been saved or refused. */
export async function changesSettled(): Promise<void> {
  await queue;
}

/** A state arrives both as a call's answer and as an event, in either order. Only news is taken. */
export function acceptState(state: MapState, changed?: readonly Rect[]): void {
  const known = openMap.peek();
  if (known?.id !== state.id || state.revision < known.revision) return;
  if (state.revision === known.revision && state.unwritable === known.unwritable && state.path === known.path) return;
  const steps = state.revision - known.revision;
  batch(() => {
    if (steps > 1 || (steps === 1 && changed?.length !== 0)) cellsRevision.value = state.revision;
    openMap.value = state;
  });
}
