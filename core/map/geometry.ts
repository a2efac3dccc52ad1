/** A cell: zero-based, from the top left. */
export type Point = readonly [x: number, y: number];

/** A place that need not be a whole cell: in fractions of cells, in metres or in degrees. */
export type Position = readonly [x: number, y: number];

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Rect extends Size {
  readonly x: number;
  readonly y: number;
}

export function samePoint(a: Point, b: Point): boolean {
  return a[0] === b[0] && a[1] === b[1];
}

export function sameSize(a: Size, b: Size): boolean {
  return a.width === b.width && a.height === b.height;
}

export function contains({ width, height }: Size, [x, y]: Point): boolean {
  return x >= 0 && y >= 0 && x < width && y < height;
}

export function rectContains(rect: Rect, [x, y]: Point): boolean {
  return contains(rect, [x - rect.x, y - rect.y]);
}

export function wholeOf({ width, height }: Size): Rect {
  return { x: 0, y: 0, width, height };
}

export function widened({ x, y, width, height }: Rect, across: number, down: number = across): Rect {
  return { x: x - across, y: y - down, width: width + 2 * across, height: height + 2 * down };
}

/** Where the two do not meet, the width or height is 0 or less. */
export function overlap(a: Rect, b: Rect): Rect {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  return {
    x,
    y,
    width: Math.min(a.x + a.width, b.x + b.width) - x,
    height: Math.min(a.y + a.height, b.y + b.height) - y,
  };
}

export function overlaps(a: Rect, b: Rect): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

/** The smallest rectangle that holds all the cells. */
export function boundsOf(cells: readonly Point[]): Rect {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const [x, y] of cells) {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x);
    bottom = Math.max(bottom, y);
  }
  return { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}

export function boundsOfRects(rects: readonly Rect[]): Rect {
  return boundsOf(
    rects.flatMap(({ x, y, width, height }): Point[] => [
      [x, y],
      [x + width - 1, y + height - 1],
    ]),
  );
}

export function lengthOf(line: readonly Position[]): number {
  return line.reduce((sum, [x, y], at) => (at ? sum + Math.hypot(x - line[at - 1][0], y - line[at - 1][1]) : 0), 0);
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}

export function nearestCell({ width, height }: Size, [x, y]: Point): Point {
  return [clamp(x, 0, width - 1), clamp(y, 0, height - 1)];
}
