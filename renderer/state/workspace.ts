// The open map and what is drawn over it: the signals that the canvas, the tools and the panels share.
import { signal, type Signal } from '@preact/signals';
import type { Layer, MapState, PlannedRoute } from '../../app/service/api.ts';
import type { Point } from '../../core/map/geometry.ts';
import type { SearchTrace } from '../../core/planner/types.ts';

/** The latest answer for a saved route. */
export interface RouteView extends PlannedRoute {
  /** A quick answer that an exact one will replace. */
  readonly provisional: boolean;
  /** The route as it was before the last edit that changed it. */
  readonly ghost: { readonly points: readonly Point[]; readonly cost: number } | null;
}

export interface ShownLayer {
  readonly layer: Layer;
  readonly kind: 'reach' | 'regions' | 'own-region' | 'heat';
}

export const openMap: Signal<MapState | null> = signal(null);
export const activeRouteId: Signal<string | null> = signal(null);
export const activeTerrainId: Signal<number> = signal(1);
/** By saved route id. */
export const routeViews: Signal<ReadonlyMap<string, RouteView>> = signal(new Map());
/** A pin that is being dragged: routes follow it before the move is saved. */
export const draggedPlace: Signal<{ readonly id: string; readonly at: Point } | null> = signal(null);
/** A route picked from compare, the matrix or a batch, drawn over the saved ones. */
export const spotlightRoute: Signal<readonly Point[] | null> = signal(null);
/** A recorded search, of which the first `shown` expansions are drawn. */
export const searchOverlay: Signal<{
  readonly trace: SearchTrace;
  readonly jumpPoints: boolean;
  readonly shown: number;
} | null> = signal(null);
export const shownLayer: Signal<ShownLayer | null> = signal(null);
export const hoveredCell: Signal<Point | null> = signal(null);
