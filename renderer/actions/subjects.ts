// Wrappers for actions that work on the open map or on the active route.
import type { MapState } from '../../app/service/api.ts';
import type { SavedRoute } from '../../core/map/schema.ts';
import { activeJourney, activeRoute, type Journey } from '../state/active.ts';
import { openMap } from '../state/workspace.ts';
import type { Action } from './action.ts';

export function onMap(run: (map: MapState) => void | Promise<unknown>): Action['run'] {
  return () => (openMap.value ? run(openMap.value) : undefined);
}

/** Enabled once the active route has `leastStops`. */
export function onRoute(
  run: (route: SavedRoute, journey: Journey) => void | Promise<unknown>,
  leastStops: number = 2,
): Pick<Action, 'enabled' | 'run'> {
  return {
    enabled: () => (activeJourney.value?.stops.length ?? 0) >= leastStops,
    run: () => (activeRoute.value && activeJourney.value ? run(activeRoute.value, activeJourney.value) : undefined),
  };
}
