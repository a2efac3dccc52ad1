// What is chosen in the open map, looked up from the ids that the workspace keeps.
import { computed, signal, type ReadonlySignal, type Signal } from '@preact/signals';
import type { MapState } from '../../app/service/api.ts';
import type { Point } from '../../core/map/geometry.ts';
import { DEFAULT_PROFILE, profileOf, stopsOf } from '../../core/map/grid-map.ts';
import type { Profile, Rules, SavedRoute } from '../../core/map/schema.ts';
import { activeRouteId, openMap } from './workspace.ts';

export const activeRoute: ReadonlySignal<SavedRoute | undefined> = computed(() =>
  openMap.value?.routes.find(({ id }) => id === activeRouteId.value),
);

/** The profile that was picked while no route was active. */
export const looseProfileId: Signal<string | undefined> = signal(undefined);

export const activeProfile: ReadonlySignal<Profile> = computed(() =>
  openMap.value ? profileOf(openMap.value, activeRoute.value?.profile ?? looseProfileId.value) : DEFAULT_PROFILE,
);

export interface Journey {
  readonly map: string;
  readonly rules: Rules;
  readonly stops: Point[];
}

/** What the service needs to know of a route. Null until it has a start and a goal. */
export function journeyOf(map: MapState, route: SavedRoute | undefined): Journey | null {
  if (!route || route.stops.length < 2) return null;
  return { map: map.id, rules: profileOf(map, route.profile).rules, stops: stopsOf(map, route).map(({ at }) => at) };
}

export const activeJourney: ReadonlySignal<Journey | null> = computed(
  () => openMap.value && journeyOf(openMap.value, activeRoute.value),
);
