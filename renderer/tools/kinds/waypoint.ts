import type { MapState } from '../../../app/service/api.ts';
import { nearestCell } from '../../../core/map/geometry.ts';
import { profileOf, stopsOf } from '../../../core/map/grid-map.ts';
import { pulledRoute } from '../../canvas/feedback.ts';
import type { RouteHit } from '../../canvas/overlay/routes.ts';
import { insertWaypoint } from '../../edits/stops.ts';
import { service } from '../../state/connection.ts';
import { reportError } from '../../state/notices.ts';
import { activeRouteId } from '../../state/workspace.ts';
import type { Gesture, Pointer } from '../tool.ts';

/** Pulls a new waypoint out of a route's line. The line follows, though nothing is saved until it is let go. */
export function pullWaypoint(map: MapState, { route, index }: RouteHit, start: Pointer): Gesture {
  const stops = stopsOf(map, route).map((stop) => stop.at);
  const { rules } = profileOf(map, route.profile);
  let at = nearestCell(map, start.cell);
  let state: 'resting' | 'planning' | 'ended' = 'resting';

  // One question at a time, always about the latest place, so that a slow search never builds up a queue.
  const follow = async (): Promise<void> => {
    state = 'planning';
    const asked = at;
    const query = { map: map.id, rules, stops: stops.toSpliced(index, 0, asked), search: route.search, quick: true };
    const { result } = await service().plan(query);
    if (state !== 'planning') return;
    if (result.status === 'found') pulledRoute.value = { id: route.id, points: result.points };
    state = 'resting';
    if (asked !== at) await follow();
  };
  const end = (): void => {
    state = 'ended';
    pulledRoute.value = null;
  };

  activeRouteId.value = route.id;
  return {
    move({ cell }: Pointer): void {
      at = nearestCell(map, cell);
      if (state === 'resting') follow().catch(reportError);
    },
    preview: () => ({ cursor: 'grabbing', guides: [{ kind: 'handles', points: [at] }] }),
    finish: () => void insertWaypoint(route.id, index, at).then(end),
    cancel: end,
  };
}
