// Which parts of the window are showing.
import { effect, signal, type Signal } from '@preact/signals';
import type { VNode } from 'preact';
import type { SearchOptions } from '../../core/map/schema.ts';
import { remembered } from './remembered.ts';
import { theme } from './workspace.ts';

export type SideTab = 'routes' | 'rules' | 'analyse';
export type DockTable = 'compare' | 'matrix' | 'batch';
export type LayerChoice = 'reach' | 'regions' | 'heat';

export const dialog: Signal<VNode | null> = signal(null);
export const panelsShown: Signal<boolean> = remembered(localStorage, 'panels', true);
export const sideTab: Signal<SideTab> = remembered<SideTab>(sessionStorage, 'tab', 'routes');
export const dockTable: Signal<DockTable | null> = signal(null);
export const chosenLayer: Signal<LayerChoice | null> = signal(null);
/** The search that the player replays: the active route's own, or one picked from the comparison. */
export const watchedSearch: Signal<'own' | { readonly label: string; readonly search: SearchOptions } | null> =
  signal(null);
export const themeChoice: Signal<'system' | 'light' | 'dark'> = remembered<'system' | 'light' | 'dark'>(
  localStorage,
  'theme',
  'system',
);

export function showDialog(content: VNode): void {
  dialog.value = content;
}

export function closeDialog(): void {
  dialog.value = null;
}

export function showTab(tab: SideTab): void {
  panelsShown.value = true;
  sideTab.value = tab;
}

export function followTheme(): void {
  const query = matchMedia('(prefers-color-scheme: dark)');
  const systemDark = signal(query.matches);
  query.addEventListener('change', () => (systemDark.value = query.matches));
  effect(() => {
    const chosen = themeChoice.value === 'system' ? (systemDark.value ? 'dark' : 'light') : themeChoice.value;
    // The page first, because the canvas reads its colours from the page.
    document.documentElement.dataset.theme = chosen;
    theme.value = chosen;
  });
}
