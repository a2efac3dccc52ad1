// Gestures that several tools begin.
import { panBy } from '../canvas/camera.ts';
import { pixelsBetween } from '../canvas/view.ts';
import type { Gesture, Pointer } from './tool.ts';

/** A hand that moves less than this, in CSS pixels, meant to click. */
const CLICK_SLACK = 4;

export function dragView(start: Pointer): Gesture {
  let last = start.pixel;
  return {
    move({ pixel }: Pointer): void {
      const from = last;
      last = pixel;
      panBy(from.x - pixel.x, from.y - pixel.y);
    },
    preview: () => ({ cursor: 'grabbing' }),
    finish: () => undefined,
  };
}

/** A press that is a click if it is let go on the spot, and otherwise becomes the gesture that `drag` starts. */
export function clickOrDrag(start: Pointer, click: () => void, drag: (start: Pointer) => Gesture): Gesture {
  let dragging: Gesture | undefined;
  return {
    move(pointer: Pointer): void {
      if (pixelsBetween(start.pixel, pointer.pixel) > CLICK_SLACK) dragging ??= drag(start);
      dragging?.move(pointer);
    },
    preview: () => dragging?.preview() ?? {},
    finish: () => (dragging ? dragging.finish() : click()),
    cancel: () => dragging?.cancel?.(),
  };
}
