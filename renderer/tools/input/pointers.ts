// Mouse, pen and touch.
import { batch } from '@preact/signals';
import { panBy, zoomBy } from '../../canvas/camera.ts';
import { pixelsBetween, type Pixel } from '../../canvas/view.ts';
import { cancel, move, press, release } from '../controller.ts';
import { eraser } from '../kinds/brush.ts';
import { draggingView, keyboardCursor, modifiersOf, pixelOf, pointerAt, spaceHeld } from './pointing.ts';

const MAIN_BUTTON = 0;
const PEN_ERASER = 5;

export function listenToPointers(element: HTMLElement, signal: AbortSignal): void {
  /** The pointers that are down. One drives the tool or drags the view; two fingers pan and zoom. */
  const held = new Map<number, Pixel>();
  let penDown = false;

  const onDown = (event: PointerEvent): void => {
    // A hand that rests on the screen must not disturb the pen.
    if (held.size > 0 && (event.pointerType !== 'touch' || penDown)) return;
    const pixel = pixelOf(event, element);
    element.setPointerCapture(event.pointerId);
    held.set(event.pointerId, pixel);
    penDown = event.pointerType === 'pen';
    keyboardCursor.value = false;
    if (held.size > 1) cancel();
    draggingView.value = held.size > 1 || spaceHeld.peek() || ![MAIN_BUTTON, PEN_ERASER].includes(event.button);
    if (draggingView.peek()) return;
    press(pointerAt(pixel, modifiersOf(event)), event.button === PEN_ERASER ? eraser : undefined);
  };

  const onMove = (event: PointerEvent): void => {
    const [from, to] = [held.get(event.pointerId), pixelOf(event, element)];
    if (!from && held.size > 0) return;
    if (from) held.set(event.pointerId, to);
    const other = [...held].find(([id]) => id !== event.pointerId)?.[1];
    batch(() => {
      keyboardCursor.value = false;
      if (from && draggingView.peek()) moveView(from, to, other);
      // A fast stroke has more points than there are frames.
      const steps = from && !draggingView.peek() ? event.getCoalescedEvents().slice(0, -1) : [];
      for (const step of [...steps, event]) move(pointerAt(pixelOf(step, element), modifiersOf(event)));
    });
  };

  const onUp = ({ pointerId }: PointerEvent): void => {
    if (held.delete(pointerId) && held.size === 0) letGo();
  };

  const letGo = (): void => {
    held.clear();
    draggingView.value = false;
    release();
  };

  element.addEventListener('pointerdown', onDown, { signal });
  element.addEventListener('pointermove', onMove, { signal });
  for (const type of ['pointerup', 'pointercancel', 'lostpointercapture'] as const) {
    element.addEventListener(type, onUp, { signal });
  }
  element.addEventListener('pointerleave', () => keyboardCursor.peek() || move(null), { signal });
  element.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
  addEventListener('blur', letGo, { signal });
}

/** With a second finger resting at `other`, the map stretches to stay under both. */
function moveView(from: Pixel, to: Pixel, other?: Pixel): void {
  if (!other) return panBy(from.x - to.x, from.y - to.y);
  const middle = { x: (from.x + other.x) / 2, y: (from.y + other.y) / 2 };
  zoomBy(Math.max(1, pixelsBetween(to, other)) / Math.max(1, pixelsBetween(from, other)), middle);
  panBy((from.x - to.x) / 2, (from.y - to.y) / 2);
}
