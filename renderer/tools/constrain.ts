// What holding Shift does to the far end of a drag.
import type { Point } from '../../core/map/geometry.ts';

/** The nearest cell to `to` that lies straight across, straight down or diagonally from `from`. */
export function alongCompass(from: Point, to: Point): Point {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const angle = (Math.round(Math.atan2(dy, dx) / (Math.PI / 4)) * Math.PI) / 4;
  const [across, down] = [Math.round(Math.cos(angle)), Math.round(Math.sin(angle))];
  const steps = Math.round((dx * across + dy * down) / (across * across + down * down));
  return [from[0] + steps * across, from[1] + steps * down];
}

/** The far corner of the square that reaches `to`. */
export function squareCorner(from: Point, to: Point): Point {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const side = Math.max(Math.abs(dx), Math.abs(dy));
  return [from[0] + (dx < 0 ? -side : side), from[1] + (dy < 0 ? -side : side)];
}
