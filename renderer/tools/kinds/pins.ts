// Placing and dragging the points that routes run through.
import { MapPin, Route } from 'lucide-preact';
import type { MapState } from '../../../app/service/api.ts';
import { contains, nearestCell, samePoint, type Point } from '../../../core/map/geometry.ts';
import { view } from '../../canvas/camera.ts';
import type { Pin } from '../../canvas/overlay/pins.ts';
import { routeAt } from '../../canvas/overlay/routes.ts';
import { cellAt, middleOnScreen } from '../../canvas/view.ts';
import { addPlace, movePlace } from '../../edits/places.ts';
import { placeStop } from '../../edits/stops.ts';
import { activeRouteId, draggedPlace } from '../../state/workspace.ts';
import { alongCompass } from '../constrain.ts';
import { clickOrDrag, dragView } from '../gestures.ts';
import type { Gesture, Pointer, Preview, Tool } from '../tool.ts';
import { pullWaypoint } from './waypoint.ts';

export const route: Tool = {
  id: 'route',
  label: 'Route',
  icon: Route,
  shortcut: 'R',
  hint: 'Click to place the start, then the goal. Drag a pin to move it, or the line to add a waypoint.',
  dragsPins: true,
  press(pointer: Pointer, map: MapState): Gesture {
    const hit = routeAt(map, view.peek(), pointer.pixel);
    if (!hit) return placeOrPan(pointer, map, placeStop);
    // The line of the route in hand is as good a spot for its goal as any other; another's line chooses that route.
    const click = (): void => {
      if (hit.route.id === activeRouteId.peek()) void placeStop(nearestCell(map, pointer.cell));
      else activeRouteId.value = hit.route.id;
    };
    return clickOrDrag(pointer, click, () => pullWaypoint(map, hit, pointer));
  },
  hover({ pixel, cell }: Pointer, map: MapState): Preview {
    if (!routeAt(map, view.value, pixel)) return {};
    return { cursor: 'pointer', guides: [{ kind: 'handles', points: [cell] }] };
  },
};

export const place: Tool = {
  id: 'place',
  label: 'Named point',
  icon: MapPin,
  shortcut: 'N',
  hint: 'Click to add a named point. Drag one to move it.',
  dragsPins: true,
  press: (pointer, map) => placeOrPan(pointer, map, addPlace),
};

function placeOrPan(pointer: Pointer, map: MapState, put: (at: Point) => Promise<boolean>): Gesture {
  const click = (): void => {
    if (contains(map, pointer.cell)) void put(pointer.cell);
  };
  return { ...clickOrDrag(pointer, click, dragView), instant: true };
}

export function dragPin({ place: { id, at: from }, routeId }: Pin, start: Pointer, map: MapState): Gesture {
  // The pin is held where it was taken, so its tip does not jump to the pointer.
  const tip = middleOnScreen(view.peek(), from);
  const grip = { x: tip.x - start.pixel.x, y: tip.y - start.pixel.y };
  let held = { id, at: from };
  const letGo = (): void => {
    if (draggedPlace.peek() === held) draggedPlace.value = null;
  };
  if (routeId) activeRouteId.value = routeId;
  return {
    move({ pixel, shift }: Pointer): void {
      const cell = cellAt(view.peek(), { x: pixel.x + grip.x, y: pixel.y + grip.y });
      const at = nearestCell(map, shift ? alongCompass(from, cell) : cell);
      if (!samePoint(at, held.at)) draggedPlace.value = held = { id, at };
    },
    preview: () => ({ cursor: 'grabbing' }),
    finish(): void {
      if (samePoint(held.at, from)) letGo();
      else void movePlace(id, held.at).then(letGo);
    },
    cancel: letGo,
  };
}
