import type { Point, Rect, Size } from '../../map/geometry.ts';

/** A patch of the map with one stretch of cells in each of its rows. It may pass the map's edge. */
export interface Outline {
  readonly top: number;
  /** By row from `top`: its first cell and its last. */
  readonly lefts: Int32Array;
  readonly rights: Int32Array;
}

export function outlineOf({ x, y, width, height }: Rect): Outline {
  return { top: y, lefts: new Int32Array(height).fill(x), rights: new Int32Array(height).fill(x + width - 1) };
}

/** Cuts a line at some of its turning points: where it goes back by over `slack` rows, and after `maxLength` steps. */
export function piecesOf(line: readonly Point[], slack: number, maxLength: number): Point[][] {
  const pieces: Point[][] = [];
  let first = 0;
  let furthest = 0;
  let length = 0;
  for (let i = 1; i < line.length; i++) {
    const soFar = line[furthest][1] - line[first][1];
    const onwards = (line[i][1] - line[furthest][1]) * (soFar < 0 ? -1 : 1);
    if ((length > maxLength && furthest > first) || (Math.abs(soFar) > slack && onwards < -slack)) {
      pieces.push(line.slice(first, furthest + 1));
      i = first = furthest;
      length = 0;
      continue;
    }
    length += Math.max(Math.abs(line[i][0] - line[i - 1][0]), Math.abs(line[i][1] - line[i - 1][1]));
    if (onwards >= 0 || Math.abs(soFar) <= slack) furthest = i;
  }
  pieces.push(line.slice(first));
  return pieces;
}

/** A band along such a piece, with a diamond at each of its points. It keeps to the map. */
export function outlineAround(piece: readonly Point[], radius: number, map: Size): Outline {
  let top = piece[0][1];
  let bottom = top;
  for (const point of piece) {
    top = Math.min(top, point[1]);
    bottom = Math.max(bottom, point[1]);
  }
  top = Math.max(0, top - radius);
  const height = Math.min(map.height - 1, bottom + radius) - top + 1;
  const lefts = new Int32Array(height).fill(map.width);
  const rights = new Int32Array(height);
  const include = (x: number, y: number, reach: number): void => {
    lefts[y - top] = Math.min(lefts[y - top], Math.max(0, x - reach));
    rights[y - top] = Math.max(rights[y - top], Math.min(map.width - 1, x + reach));
  };
  for (let i = 0; i < piece.length; i++) {
    const x = piece[i][0];
    const y = piece[i][1];
    for (let dy = Math.max(-radius, -y); dy <= radius && y + dy < map.height; dy++)
      include(x, y + dy, radius - Math.abs(dy));
    const down = i > 0 ? piece[i - 1][1] - y : 0;
    if (down === 0) continue;
    const slope = ((piece[i - 1][0] - x) / down) | 0;
    const reach = radius * Math.max(1, Math.abs(slope));
    for (let dy = Math.min(0, down) + 1; dy < Math.max(0, down); dy++)
      include(x + ((((piece[i - 1][0] - x) * dy) / down) | 0), y + dy, reach);
  }
  return { top, lefts, rights };
}
