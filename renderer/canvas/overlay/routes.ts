import type { MapState } from '../../../app/service/api.ts';
import { clamp, samePoint, type Point } from '../../../core/map/geometry.ts';
import { stopsOf } from '../../../core/map/grid-map.ts';
import type { SavedRoute } from '../../../core/map/schema.ts';
import { activeRouteId, routeViews, spotlightRoute } from '../../state/workspace.ts';
import { pulledRoute } from '../feedback.ts';
import { middleOnScreen, pixelsBetween, type Pixel, type View } from '../view.ts';
import { INK, pathThrough, strokePath, type Context } from './pen.ts';

const SPOTLIGHT = '#ffd21f';
/** How near a line the pointer must be to take hold of it, in CSS pixels. */
const REACH = 6;

/** From the bottom up: the active route is last. */
export function visibleRoutes(map: MapState): SavedRoute[] {
  const active = activeRouteId.value;
  return map.routes.filter(({ visible }) => visible).sort((a, b) => Number(a.id === active) - Number(b.id === active));
}

export function drawRoutes(context: Context, map: MapState, view: View): void {
  const ghost = routeViews.value.get(activeRouteId.value ?? '')?.ghost;
  const spotlight = spotlightRoute.value;
  for (const { id, colour } of visibleRoutes(map)) {
    const active = id === activeRouteId.value;
    const planned = routeViews.value.get(id);
    const pulled = pulledRoute.value?.id === id ? pulledRoute.value : null;
    if (active && ghost) {
      strokePath(context, pathThrough(view, ghost.points), { colour: INK, width: 2.5, dash: [0.1, 6], opacity: 0.65 });
    }
    strokePath(context, pathThrough(view, pulled?.points ?? planned?.result.points ?? []), {
      colour,
      width: active ? 4.5 : 3,
      casing: active ? 3.5 : 2.5,
      dash: pulled || planned?.provisional ? [9, 7] : [],
      opacity: spotlight ? 0.45 : 1,
    });
  }
  if (spotlight) {
    const path = pathThrough(view, spotlight);
    strokePath(context, path, { colour: INK, width: 6.5 });
    strokePath(context, path, { colour: SPOTLIGHT, width: 3.5, casing: 0 });
  }
}

/** Thin and plain, for the minimap. */
export function drawRouteLines(context: Context, map: MapState, view: View): void {
  for (const { id, colour } of visibleRoutes(map)) {
    const points = routeViews.value.get(id)?.result.points ?? [];
    strokePath(context, pathThrough(view, points), { colour, width: 1.5, casing: 1 });
  }
}

export interface RouteHit {
  readonly route: SavedRoute;
  /** The place among the route's stops of a waypoint put here. */
  readonly index: number;
}

export function routeAt(map: MapState, view: View, pixel: Pixel): RouteHit | undefined {
  for (const route of visibleRoutes(map).reverse()) {
    const points: readonly Point[] = routeViews.value.get(route.id)?.result.points ?? [];
    const segment = points.findIndex(
      (point, at) =>
        at > 0 && distanceToSegment(pixel, middleOnScreen(view, points[at - 1]), middleOnScreen(view, point)) <= REACH,
    );
    if (segment < 0) continue;
    const stops = stopsOf(map, route);
    let index = 1;
    for (const point of points.slice(0, segment)) {
      while (index < stops.length - 1 && samePoint(stops[index].at, point)) index++;
    }
    return { route, index };
  }
  return undefined;
}

function distanceToSegment(pixel: Pixel, a: Pixel, b: Pixel): number {
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  const share = clamp(((pixel.x - a.x) * dx + (pixel.y - a.y) * dy) / (dx * dx + dy * dy || 1), 0, 1);
  return pixelsBetween(pixel, { x: a.x + share * dx, y: a.y + share * dy });
}
