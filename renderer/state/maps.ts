// Opening and leaving maps, and finding the same one again after a reload or a lost connection.
import { batch, effect, signal, type Signal } from '@preact/signals';
import type { MapState } from '../../app/service/api.ts';
import { host, service } from './connection.ts';
import { acceptState, cellsRevision, changesSettled } from './editing.ts';
import { runJob } from './jobs.ts';
import { chosenLayer, dockTable, watchedSearch } from './layout.ts';
import { dismissErrors, notify, reportError } from './notices.ts';
import { remembered } from './remembered.ts';
import { activeRouteId, activeTerrainId, draggedPlace, hoveredCell, openMap } from './workspace.ts';

/** True until it is known which map, if any, the window starts with. */
export const starting: Signal<boolean> = signal(true);

/** A null path is the start screen. */
const lastSeen = remembered<{ path: string | null; route: string | null } | null>(sessionStorage, 'map', null);

/** Puts the map that `open` gives in the window. If that fails, the open map stays as it was. */
export async function switchMap(
  label: string,
  open: (job: string) => Promise<(MapState & { readonly notes?: readonly string[] }) | null>,
  stop?: AbortSignal,
): Promise<void> {
  await changesSettled();
  const next = await runJob(label, open, stop);
  const previous = openMap.peek();
  // They were about the map that is being left.
  if (previous) dismissErrors();
  if (next && next.id === previous?.id) return acceptState(next);
  show(next);
  next?.notes?.forEach(notify);
  // After a restart the service no longer knows the old handle, and there is nothing to close.
  if (previous) await Promise.allSettled([service().closeMap({ map: previous.id })]);
}

export function openMapFile(path: string): Promise<void> {
  return switchMap('Opening', (job) => service().openMap({ path, job }));
}

export function showStartScreen(): Promise<void> {
  return switchMap('Closing', () => Promise.resolve(null));
}

export async function rescueMap({ id }: MapState): Promise<void> {
  await switchMap('Saving to the library', () => service().rescueMap({ map: id }));
  notify(`Your work is now in ${openMap.peek()?.path}`);
}

export async function resumeWork(): Promise<void> {
  host().listen((event) => {
    if (event.kind === 'changed') acceptState(event.state, event.changed);
    if (event.kind === 'fault') reportError(event.message);
    if (event.kind === 'connection' && event.connected) catchUp().catch(reportError);
  });
  const last = lastSeen.peek();
  activeRouteId.value = last?.route ?? null;
  if (!last) await switchMap('Opening', (job) => service().startMap({ job })).catch(reportError);
  else if (last.path !== null) await openMapFile(last.path).catch(reportError);
  effect(keepChoicesValid);
  effect(() => {
    lastSeen.value = { path: openMap.value?.path ?? null, route: activeRouteId.value };
    document.title = openMap.value ? `${openMap.value.name} – Gridway` : 'Gridway';
  });
  starting.value = false;
}

async function catchUp(): Promise<void> {
  const map = openMap.peek();
  if (!map) return;
  const state = await service()
    .mapState({ map: map.id })
    .catch(() => null);
  if (state?.path === map.path) acceptState(state);
  else show(await service().openMap({ path: map.path }));
}

function show(map: MapState | null): void {
  batch(() => {
    if (map?.path !== openMap.peek()?.path) {
      for (const shown of [dockTable, chosenLayer, watchedSearch, draggedPlace, hoveredCell]) shown.value = null;
    }
    cellsRevision.value = map?.revision ?? 0;
    openMap.value = map;
  });
}

/** An undo, or another map, may take away the route or terrain that was chosen. */
function keepChoicesValid(): void {
  const map = openMap.value;
  if (!map) return;
  if (!map.routes.some(({ id }) => id === activeRouteId.peek())) activeRouteId.value = map.routes[0]?.id ?? null;
  if (!map.terrains.some(({ id }) => id === activeTerrainId.peek())) {
    activeTerrainId.value = (map.terrains[1] ?? map.terrains[0]).id;
  }
}
