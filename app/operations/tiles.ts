import { setImmediate } from 'node:timers/promises';
import type { Grid } from '../../core/map/grid.ts';
import type { TilePyramid } from '../../core/view/pyramid.ts';
import type { Arguments, Tile } from '../service/api.ts';

export type TileAddress = Arguments<'tiles'>['tiles'][number];

const TURN_MS = 8;

export function tileAt(pyramid: TilePyramid, grid: Grid, { level, column, row }: TileAddress): Tile {
  return pyramid.tile(grid, level, column, row);
}

/** Lets edits and routes through between tiles. */
export async function makeTiles(
  addresses: readonly TileAddress[],
  make: (address: TileAddress) => Tile,
): Promise<Tile[]> {
  const tiles: Tile[] = [];
  let turnBegan = performance.now();
  for (const address of addresses) {
    if (performance.now() - turnBegan > TURN_MS) {
      await setImmediate();
      turnBegan = performance.now();
    }
    tiles.push(make(address));
  }
  return tiles;
}
