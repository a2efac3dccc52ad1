// Which part of the map is on screen.
import { batch, computed, signal, type ReadonlySignal, type Signal } from '@preact/signals';
import { boundsOf, clamp, type Point, type Rect, type Size } from '../../core/map/geometry.ts';
import { openMap } from '../state/workspace.ts';
import { toMap, type Pixel, type View } from './view.ts';

const MAX_ZOOM = 96;
/** Fitting a few cells, or going to one, stops at a zoom that still shows what is around. */
const CLOSE_ZOOM = 24;

/** In cells and their fractions. */
export const centre: Signal<Point> = signal([0, 0]);
/** CSS pixels per cell. */
export const zoom: Signal<number> = signal(1);
const viewport: Signal<Size & { readonly ratio: number }> = signal({ width: 800, height: 600, ratio: 1 });

export const view: ReadonlySignal<View> = computed(() => ({
  ...viewport.value,
  centre: centre.value,
  zoom: zoom.value,
}));

/** The view has not been moved since the map was fitted, so it follows the window's size. */
let fitted = true;

export function resizeView(size: Size, ratio: number): void {
  viewport.value = { width: size.width, height: size.height, ratio };
  if (fitted) fitMap();
}

export function fitMap(): void {
  const map = openMap.peek();
  if (!map) return;
  look([map.width / 2, map.height / 2], zoomToFit(map, 24));
  fitted = true;
}

export function fitPoints(points: readonly Point[]): void {
  if (points.length === 0) return;
  const bounds: Rect = boundsOf(points);
  look([bounds.x + bounds.width / 2, bounds.y + bounds.height / 2], Math.min(CLOSE_ZOOM, zoomToFit(bounds, 80)));
}

/** Centres a cell, near enough to tell it from its neighbours. */
export function goTo([x, y]: Point): void {
  look([x + 0.5, y + 0.5], Math.max(zoom.peek(), CLOSE_ZOOM / 3));
}

/** What lies under `pivot`, by default the middle of the view, stays there. */
export function zoomBy(factor: number, pivot?: Pixel): void {
  const before = view.peek();
  const after = allowedZoom(before.zoom * factor);
  const [x, y] = pivot ? toMap(before, pivot) : before.centre;
  const shrink = before.zoom / after;
  look([x + (before.centre[0] - x) * shrink, y + (before.centre[1] - y) * shrink], after);
}

/** Moves the view by CSS pixels. */
export function panBy(right: number, down: number): void {
  const [[x, y], scale] = [centre.peek(), zoom.peek()];
  if (right !== 0 || down !== 0) look([x + right / scale, y + down / scale], scale);
}

/** The middle of the view stays on the map, so the map cannot be lost. */
export function look([x, y]: Point, scale: number): void {
  const map = openMap.peek();
  if (!map) return;
  fitted = false;
  batch(() => {
    zoom.value = allowedZoom(scale);
    centre.value = [clamp(x, 0, map.width), clamp(y, 0, map.height)];
  });
}

/** Notes the view of the map at `path`, for when it is opened again or the window is reloaded. */
export function rememberView(path: string): void {
  if (fitted) sessionStorage.removeItem(`view:${path}`);
  else sessionStorage.setItem(`view:${path}`, [...centre.peek(), zoom.peek()].join());
}

export function recallView(path: string): void {
  const remembered = sessionStorage.getItem(`view:${path}`);
  if (remembered === null) return fitMap();
  const [x, y, scale] = remembered.split(',').map(Number);
  look([x, y], scale);
}

function zoomToFit(size: Size, margin: number): number {
  const { width, height } = viewport.peek();
  const room = (side: number): number => Math.max(side - 2 * margin, side / 2);
  return Math.min(room(width) / size.width, room(height) / size.height);
}

function allowedZoom(scale: number): number {
  const map = openMap.peek();
  return clamp(scale, map ? Math.min(1, zoomToFit(map, 0) / 3) : 0, MAX_ZOOM);
}
