// The arithmetic between the map and the screen.
import type { Point, Rect, Size } from '../../core/map/geometry.ts';

/** CSS pixels from the top left of the view. */
export interface Pixel {
  readonly x: number;
  readonly y: number;
}

/** `width` and `height` are in CSS pixels. */
export interface View extends Size {
  /** The place on the map, in cells and their fractions, that lies in the middle. */
  readonly centre: Point;
  /** CSS pixels per cell. */
  readonly zoom: number;
  /** Device pixels per CSS pixel. */
  readonly ratio: number;
}

export function toScreen({ centre, zoom, width, height }: View, [x, y]: Point): Pixel {
  return { x: (x - centre[0]) * zoom + width / 2, y: (y - centre[1]) * zoom + height / 2 };
}

export function middleOnScreen(view: View, [x, y]: Point): Pixel {
  return toScreen(view, [x + 0.5, y + 0.5]);
}

export function rectOnScreen(view: View, { x, y, width, height }: Rect): Rect {
  return { ...toScreen(view, [x, y]), width: width * view.zoom, height: height * view.zoom };
}

export function toMap({ centre, zoom, width, height }: View, { x, y }: Pixel): Point {
  return [centre[0] + (x - width / 2) / zoom, centre[1] + (y - height / 2) / zoom];
}

export function cellAt(view: View, pixel: Pixel): Point {
  const [x, y] = toMap(view, pixel);
  return [Math.floor(x), Math.floor(y)];
}

export function isInView({ width, height }: View, { x, y }: Pixel, margin: number): boolean {
  return x >= -margin && y >= -margin && x <= width + margin && y <= height + margin;
}

export function pixelsBetween(a: Pixel, b: Pixel): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}
