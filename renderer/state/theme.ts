import { computed, type ReadonlySignal } from '@preact/signals';
import { mediaMatches } from './media.ts';
import { remembered } from './remembered.ts';

type Theme = 'light' | 'dark';

const systemIsDark = mediaMatches('(prefers-color-scheme: dark)');

export const themeChoice = remembered<Theme | 'system'>(localStorage, 'theme', 'system');

export const theme: ReadonlySignal<Theme> = computed(() => {
  if (themeChoice.value !== 'system') return themeChoice.value;
  return systemIsDark.value ? 'dark' : 'light';
});

export function followTheme(): void {
  theme.subscribe((shown) => (document.documentElement.dataset.theme = shown));
}
