import { surface } from '../canvas/surface.ts';

/** For a press on a control. If it took the focus, Space and Enter would press it again and never reach the map. */
export function keepFocusOnMap(event: Event): void {
  event.preventDefault();
  const map = surface.peek()?.element;
  map?.focus();
  map?.toggleAttribute('data-pointed', true);
}
