// A tile is 256 by 256 texels. At level L, a texel stands for 2^L cells a side.
import type { Tile } from '../../../app/service/api.ts';
import { CHUNK_SIZE } from '../../../core/map/chunk.ts';
import { clamp, type Rect, type Size } from '../../../core/map/geometry.ts';
import { toMap, type View } from '../view.ts';

export const TILE_SIZE = CHUNK_SIZE;
/** The shader blends two texels each way, so one this small, in pixels, is still not skipped. */
const SMALLEST_TEXEL = 0.5;

export interface Address {
  readonly level: number;
  readonly column: number;
  readonly row: number;
}

export interface TileImage {
  readonly texels: Tile;
  /** Rises when `texels` is changed in place. */
  readonly version?: number;
}

export function keyOf({ level, column, row }: Address): number {
  return (level << 20) | (row << 10) | column;
}

export function cellsOf({ level, column, row }: Address): Rect {
  const side = TILE_SIZE << level;
  return { x: column * side, y: row * side, width: side, height: side };
}

/** The one tile that holds the whole map. */
export function topTile({ width, height }: Size): Address {
  return { level: Math.max(0, Math.ceil(Math.log2(Math.max(width, height) / TILE_SIZE))), column: 0, row: 0 };
}

/** The finest level whose texels are at least `smallest` pixels wide. */
export function levelFor(map: Size, view: View, smallest: number = SMALLEST_TEXEL): number {
  // A dense screen gets no finer tiles: there would be four times as many, for detail too small to see.
  const pixelsPerCell = view.zoom * Math.min(1, view.ratio);
  return clamp(Math.ceil(Math.log2(smallest / pixelsPerCell)), 0, topTile(map).level);
}

/** Row by row. `margin` is in CSS pixels. */
export function tilesInView(map: Size, view: View, margin: number = 0, level: number = levelFor(map, view)): Address[] {
  const side = TILE_SIZE << level;
  const [left, top] = toMap(view, { x: -margin, y: -margin });
  const [right, bottom] = toMap(view, { x: view.width + margin, y: view.height + margin });
  const tiles: Address[] = [];
  for (let row = Math.max(0, Math.floor(top / side)); row * side < Math.min(bottom, map.height); row++) {
    for (let column = Math.max(0, Math.floor(left / side)); column * side < Math.min(right, map.width); column++) {
      tiles.push({ level, column, row });
    }
  }
  return tiles;
}
