import type { VNode } from 'preact';
import type { MapState } from '../../../app/service/api.ts';
import { profileOf, stopsOf } from '../../../core/map/grid-map.ts';
import type { SavedRoute } from '../../../core/map/schema.ts';
import type { NoRoute } from '../../../core/planner/types.ts';
import { movePlace } from '../../edits/places.ts';
import { Button } from '../../ui/buttons.tsx';
import { Callout } from '../../ui/callout.tsx';
import { cell, STATUS_NAMES } from '../../ui/words.ts';

/** Why there is no route, and what to do about it. */
export function NoRouteHelp({ map, route, result }: { map: MapState; route: SavedRoute; result: NoRoute }): VNode {
  const { status, index = 0, nearestFree } = result;
  const stop = stopsOf(map, route).at(status === 'blocked-start' ? 0 : status === 'blocked-via' ? index + 1 : -1);
  const nearby = profileOf(map, route.profile).rules.clearance > 0 ? ', or within the clearance of one' : '';
  return (
    <Callout problem>
      <strong>{STATUS_NAMES[status]}</strong>
      {status === 'unreachable' && 'The start reaches only the shaded region. Open a way out of it, or move a stop.'}
      {status === 'outside' && 'A stop lies outside the map. Remove it, or make the map larger.'}
      {status.startsWith('blocked') && `“${stop?.name}” stands on a blocked cell${nearby}.`}
      {stop && nearestFree && (
        <Button title={cell(nearestFree)} onClick={() => movePlace(stop.id, nearestFree)}>
          Move to the nearest free cell
        </Button>
      )}
    </Callout>
  );
}
