// The selected cells, and the cells that float over the map while they wait to be placed.
import { signal, type Signal } from '@preact/signals';
import type { MapState } from '../../../app/service/api.ts';
import { flipClip, rotateClip } from '../../../core/edit/clip.ts';
import type { Clip } from '../../../core/edit/schema.ts';
import type { Point, Rect, Size } from '../../../core/map/geometry.ts';
import type { Mark } from '../../canvas/sketch.ts';
import { clamp } from '../../canvas/view.ts';
import { service } from '../../state/connection.ts';
import { changesSettled, commit } from '../../state/editing.ts';
import { openMap } from '../../state/workspace.ts';
import { groundOf, paint, save } from '../painting.ts';

export const selection: Signal<Rect | null> = signal(null);
export const floatingClip: Signal<Clip | null> = signal(null);

/** Selects as much of `rect` as lies on the map. */
export function select(map: Size, rect: Rect): void {
  const [x, y] = [Math.max(0, rect.x), Math.max(0, rect.y)];
  const width = Math.min(map.width, rect.x + rect.width) - x;
  const height = Math.min(map.height, rect.y + rect.height) - y;
  selection.value = width > 0 && height > 0 ? { x, y, width, height } : null;
}

export async function copyCells(map: MapState, rect: Rect): Promise<Clip> {
  await changesSettled();
  return service().copy({ map: map.id, rect });
}

export function cleared(map: MapState, rect: Rect): Mark {
  return paint({ kind: 'rect', rect }, groundOf(map));
}

/** Puts `clip` down at `at` and selects it. With `from`, it leaves ground behind there. */
export function putDown(map: MapState, label: string, clip: Clip, at: Point, from?: Rect): void {
  save(map, label, [...(from ? [cleared(map, from)] : []), { kind: 'paste', at, clip }]);
  select(map, { x: at[0], y: at[1], width: clip.width, height: clip.height });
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

export function nudgeSelection(across: number, down: number): Promise<unknown> {
  return withSelection(async (map, rect) =>
    putDown(map, 'Move', await copyCells(map, rect), [rect.x + across, rect.y + down], rect),
  );
}

export function flip(direction: 'horizontal' | 'vertical'): Promise<unknown> {
  return transform('Flip', (clip) => flipClip(clip, direction));
}

export function rotate(direction: 'clockwise' | 'anticlockwise'): Promise<unknown> {
  return transform('Rotate', (clip) => rotateClip(clip, direction));
}

async function transform(label: string, change: (clip: Clip) => Clip): Promise<unknown> {
  const floating = floatingClip.peek();
  if (floating) return (floatingClip.value = change(floating));
  return withSelection(async (map, rect) => {
    const clip = change(await copyCells(map, rect));
    // About its middle, rounding so that turning back returns it; and kept on the map, so that no cell is lost.
    const start = (edge: number, before: number, after: number, side: number): number =>
      clamp(edge + Math.trunc((before - after) / 2), 0, Math.max(0, side - after));
    const at: Point = [
      start(rect.x, rect.width, clip.width, map.width),
      start(rect.y, rect.height, clip.height, map.height),
    ];
    putDown(map, label, clip, at, rect);
  });
}
