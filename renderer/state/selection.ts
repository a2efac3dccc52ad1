// What is chosen in the open map, looked up from the ids that the workspace keeps.
import { computed, type ReadonlySignal } from '@preact/signals';
import type { MapState } from '../../app/service/api.ts';
import { DEFAULT_PROFILE } from '../../core/map/grid-map.ts';
import type { Place, Profile, SavedRoute } from '../../core/map/schema.ts';
import { activeRouteId, openMap } from './workspace.ts';

export const activeRoute: ReadonlySignal<SavedRoute | undefined> = computed(() =>
  openMap.value?.routes.find(({ id }) => id === activeRouteId.value),
);

/** The active route's profile, or the map's first. */
export const activeProfile: ReadonlySignal<Profile> = computed(() =>
  openMap.value ? profileOf(openMap.value, activeRoute.value?.profile) : DEFAULT_PROFILE,
);

export function profileOf(map: MapState, id: string | undefined): Profile {
  return map.profiles.find((profile) => profile.id === id) ?? map.profiles[0];
}

export function stopsOf(map: MapState, route: SavedRoute): Place[] {
  return route.stops.flatMap((stop) => map.places.find(({ id }) => id === stop) ?? []);
}
