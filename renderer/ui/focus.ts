/** For a press on a control. If it took the focus, Space and Enter would press it again and never reach the map. */
export function keepFocusOnMap(event: Event): void {
  event.preventDefault();
  const map = document.querySelector<HTMLElement>('.map-view');
  map?.focus();
  map?.toggleAttribute('data-pointed', true);
}
