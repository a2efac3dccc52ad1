// A mouse wheel zooms, as on a map. Two fingers on a trackpad pan, and a pinch zooms, as in a drawing program.
import { clamp } from '../../../core/map/geometry.ts';
import { panBy, zoomBy } from '../../canvas/camera.ts';
import { pixelOf } from './pointing.ts';

/** Events closer together than this come from the same device. */
const SAME_SCROLL_MS = 200;
const PIXELS_PER_LINE = 33;
/** What one notch of a wheel adds to `wheelDeltaY`. */
const NOTCH = 120;

export function listenToWheel(element: HTMLElement, signal: AbortSignal): void {
  let lastTrackpad = -Infinity;
  const onWheel = (event: WheelEvent): void => {
    event.preventDefault();
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_LINE;
    const [across, down] = [event.deltaX * unit, event.deltaY * unit];
    const trackpad = !isNotched(event) || event.timeStamp - lastTrackpad < SAME_SCROLL_MS;
    if (trackpad) lastTrackpad = event.timeStamp;
    // Browsers report a pinch as a scroll with Ctrl held, of -100 times the logarithm of its scale.
    if (event.ctrlKey || event.metaKey) zoomBy(Math.exp(clamp(-down, -30, 30) / 100), pixelOf(event, element));
    else if (trackpad) panBy(across, down);
    else if (event.shiftKey) panBy(down, 0);
    else zoomBy(2 ** (clamp(-down, -300, 300) / 250), pixelOf(event, element));
  };
  element.addEventListener('wheel', onWheel, { signal, passive: false });
}

/** No standard field names the device, but only a wheel moves in lines or in whole notches. */
function isNotched(event: WheelEvent & { readonly wheelDeltaY?: number }): boolean {
  const { deltaMode, deltaX, wheelDeltaY = 0 } = event;
  // Chromium divides it by the pixel ratio, and drops the fraction.
  const [turned, notch] = [Math.abs(wheelDeltaY), NOTCH / devicePixelRatio];
  const whole = Math.abs(turned - Math.max(1, Math.round(turned / notch)) * notch) < 1;
  return deltaMode !== WheelEvent.DOM_DELTA_PIXEL || (deltaX === 0 && whole);
}
