// Which parts of the window are showing.
import { signal, type ReadonlySignal, type Signal } from '@preact/signals';
import type { VNode } from 'preact';
import type { SearchOptions } from '../../core/map/schema.ts';
import { mediaMatches } from './media.ts';
import { remembered } from './remembered.ts';

export type SideTab = 'map' | 'routes' | 'rules' | 'analyse';
type DockTable = 'compare' | 'matrix' | 'batch';
type LayerChoice = 'reach' | 'regions' | 'heat';

export const dialog: Signal<VNode | null> = signal(null);
export const panelsShown: Signal<boolean> = remembered(localStorage, 'panels', true);
/** There is room for only one side panel, so the terrains and points become one of its tabs. */
export const narrow: ReadonlySignal<boolean> = mediaMatches('(width < 1100px)');
export const sideTab: Signal<SideTab> = remembered<SideTab>(sessionStorage, 'tab', 'routes');
/** Colours cells by their cost under the active route's profile. */
export const costView: Signal<boolean> = signal(false);
export const gridLines: Signal<boolean> = signal(true);
export const dockTable: Signal<DockTable | null> = signal(null);
export const chosenLayer: Signal<LayerChoice | null> = signal(null);
/** The search that the player replays: the active route's own, or one picked from the comparison. */
export const watchedSearch: Signal<'own' | { readonly label: string; readonly search: SearchOptions } | null> =
  signal(null);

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
