// Maps and edits for tests of the store and the service.
import type { Edit } from '../../core/edit/schema.ts';
import { gridFromCells } from '../../core/map/grid-draft.ts';
import { createMap, type GridMap } from '../../core/map/grid-map.ts';
import { Random } from '../../core/random.ts';

/** The starter palette's ids. A road costs 0.5 and a park 1.5. */
export const [GROUND, WALL, ROAD, PARK] = [0, 1, 2, 3];

export function seededIntegers(seed: number) {
  const random = new Random(seed);
  return (limit: number) => random.below(limit);
}

/** Blocks of wall, road and park, with an open margin so that its corners are connected. */
export function townMap(width = 700, height = 300, seed = 1): GridMap {
  const random = seededIntegers(seed);
  const cells = new Uint8Array(width * height);
  for (let block = 0; block < (width * height) / 900; block++) {
    const [x, y, across, down] = [2 + random(width - 24), 2 + random(height - 24), 1 + random(20), 1 + random(20)];
    const terrain = 1 + random(3);
    for (let row = y; row < y + down; row++) cells.fill(terrain, row * width + x, row * width + x + across);
  }
  return createMap(gridFromCells({ width, height }, cells), { name: 'Town' });
}

export const paintRect = (x: number, y: number, width: number, height: number, terrain = WALL): Edit => ({
  kind: 'paint',
  shape: { kind: 'rect', rect: { x, y, width, height } },
  terrain,
});

export const cellsOf = ({ grid }: GridMap) =>
  Buffer.from(grid.read({ x: 0, y: 0, width: grid.width, height: grid.height }));

/** All that a map holds, in a form that compares quickly. */
export function contentOf(map: GridMap) {
  const { grid, ...details } = map;
  return { ...details, width: grid.width, height: grid.height, cells: cellsOf(map).toString('latin1') };
}
