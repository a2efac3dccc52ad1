import type { MapState } from '../../../app/service/api.ts';
import { flipClip, rotateClip } from '../../../core/edit/clip.ts';
import type { Clip } from '../../../core/edit/schema.ts';
import { clamp, type Point, type Size } from '../../../core/map/geometry.ts';
import { notify } from '../../state/notices.ts';
import { lift, putDown } from './moving.ts';
import { floatingClip, withSelection } from './selection.ts';

export function nudge(across: number, down: number): Promise<unknown> {
  return withSelection(async (map, rect) =>
    putDown(map, 'Move', await lift(map, rect), keptOnMap(map, rect, [rect.x + across, rect.y + down])),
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
    const lifted = await lift(map, rect);
    const clip = change(lifted.clip);
    if (clip.width > map.width || clip.height > map.height) {
      return notify('Turned, the selection would not fit on the map. Select less, or make the map larger first.');
    }
    // About its middle, rounded towards zero so that turning back returns it to the same cells.
    const x = rect.x + Math.trunc((rect.width - clip.width) / 2);
    const y = rect.y + Math.trunc((rect.height - clip.height) / 2);
    return putDown(map, label, { ...lifted, clip }, keptOnMap(map, clip, [x, y]));
  });
}

/** A key press must never push cells over the edge, where they would be lost. */
function keptOnMap(map: MapState, { width, height }: Size, [x, y]: Point): Point {
  return [clamp(x, 0, map.width - width), clamp(y, 0, map.height - height)];
}
