// What the tools ask the canvas to show.
import { signal, type Signal } from '@preact/signals';
import type { Point, Rect } from '../../core/map/geometry.ts';

/** A mark over the map that is no part of it. Places are in cells. */
export type Guide =
  | { readonly kind: 'outline'; readonly rect: Rect; readonly round?: boolean }
  | { readonly kind: 'path'; readonly points: readonly Point[] }
  | { readonly kind: 'handles'; readonly points: readonly Point[] }
  | { readonly kind: 'label'; readonly at: Point; readonly text: string }
  | { readonly kind: 'marquee'; readonly rect: Rect }
  | { readonly kind: 'crosshair'; readonly at: Point };

export const guides: Signal<readonly Guide[]> = signal([]);
/** A saved route drawn along another line, while a waypoint is pulled out of it. */
export const pulledRoute: Signal<{ readonly id: string; readonly points: readonly Point[] } | null> = signal(null);
