// The selected cells, and the cells that float over the map while they wait to be placed.
import { signal, type Signal } from '@preact/signals';
import type { MapState } from '../../../app/service/api.ts';
import type { Clip } from '../../../core/edit/schema.ts';
import { overlap, wholeOf, type Rect, type Size } from '../../../core/map/geometry.ts';
import type { Mark } from '../../canvas/sketch.ts';
import { service } from '../../state/connection.ts';
import { changesSettled, commit } from '../../state/editing.ts';
import { openMap } from '../../state/workspace.ts';
import { groundOf, paint, save } from '../painting.ts';

export const selection: Signal<Rect | null> = signal(null);
export const floatingClip: Signal<Clip | null> = signal(null);

/** Selects as much of `rect` as lies on the map. */
export function select(map: Size, rect: Rect): void {
  const onMap = overlap(rect, wholeOf(map));
  selection.value = onMap.width > 0 && onMap.height > 0 ? onMap : null;
}

export async function copyCells(map: MapState, rect: Rect): Promise<Clip> {
  await changesSettled();
  return service().copy({ map: map.id, rect });
}

export function cleared(map: MapState, rect: Rect): Mark {
  return paint({ kind: 'rect', rect }, groundOf(map));
}

let working: Promise<unknown> = Promise.resolve();

/** Each command waits for the last, whose cells it must read: a quick double press turns twice. */
export function withSelection(command: (map: MapState, rect: Rect) => unknown): Promise<unknown> {
  const run = (): unknown => {
    const [map, rect] = [openMap.peek(), selection.peek()];
    return map && rect && command(map, rect);
  };
  return (working = working.then(run, run));
}

export function deleteSelection(label: string = 'Delete'): Promise<unknown> {
  return withSelection((map, rect) => save(map, label, [cleared(map, rect)]));
}

export function cropToSelection(): Promise<unknown> {
  return withSelection((_, rect) => commit('Crop', [{ kind: 'resize', rect }]));
}
