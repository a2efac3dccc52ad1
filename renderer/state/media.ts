import { signal, type ReadonlySignal } from '@preact/signals';

/** Follows a media query for as long as the page lives. */
export function mediaMatches(query: string): ReadonlySignal<boolean> {
  const media = matchMedia(query);
  const matches = signal(media.matches);
  media.addEventListener('change', () => (matches.value = media.matches));
  return matches;
}
