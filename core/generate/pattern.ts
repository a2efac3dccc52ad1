import type { Rect, Size } from '../map/geometry.ts';
import { STARTER_TERRAINS } from '../map/grid-map.ts';
import type { Terrain } from '../map/schema.ts';

/** A kind of map, as a function of the cell. So a map of any size is made a chunk at a time. */
export type Pattern = (size: Size, seed: number, area: Rect) => (x: number, y: number) => number;

export const [GROUND, WALL, ROAD, PARK, WATER, AVENUE, TREES, BUILDING] = [0, 1, 2, 3, 4, 5, 6, 7];

export const GENERATED_TERRAINS: Terrain[] = [
  ...STARTER_TERRAINS,
  { id: AVENUE, name: 'avenue', colour: '#f9e3a8', symbol: 'A', cost: 0.4 },
  { id: TREES, name: 'trees', colour: '#8fbf88', symbol: 't', cost: 3 },
  { id: BUILDING, name: 'building', colour: '#b8b2a9', symbol: 'B', cost: null },
];
