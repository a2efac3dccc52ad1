import { signal, type Signal } from '@preact/signals';
import { clamp } from '../../../core/map/geometry.ts';
import { MAX_SIDE } from '../../../core/map/limits.ts';
import { view } from '../../canvas/camera.ts';
import { cellAt, type Pixel } from '../../canvas/view.ts';
import type { Pointer } from '../tool.ts';

/** Space is held, so a drag moves the view whatever the tool. */
export const spaceHeld: Signal<boolean> = signal(false);
export const draggingView: Signal<boolean> = signal(false);
/** The keyboard, and no longer the mouse, moves the pointer. */
export const keyboardCursor: Signal<boolean> = signal(false);

export function pixelOf({ clientX, clientY }: MouseEvent, element: HTMLElement): Pixel {
  const { left, top } = element.getBoundingClientRect();
  return { x: clientX - left, y: clientY - top };
}

export function pointerAt(pixel: Pixel, { shift, alt }: Pick<Pointer, 'shift' | 'alt'>): Pointer {
  // Far zoomed out, the edge of the window lies further from the map than an edit may reach.
  const [x, y] = cellAt(view.peek(), pixel).map((coordinate) => clamp(coordinate, -2 * MAX_SIDE, 3 * MAX_SIDE));
  return { cell: [x, y], pixel, shift, alt };
}

export function modifiersOf({ shiftKey, altKey }: MouseEvent | KeyboardEvent): Pick<Pointer, 'shift' | 'alt'> {
  return { shift: shiftKey, alt: altKey };
}
