import type { Terrain } from '../../map/schema.ts';

/** Neighbouring terrains differ in lightness, or along blue and yellow, so that colour-blind people can part them. */
const PALETTE = {
  ground: { name: 'ground', colour: '#ebe6dc', symbol: '.', cost: 2 },
  wall: { name: 'wall', colour: '#4a5260', symbol: '#', cost: null },
  building: { name: 'building', colour: '#bfb4a8', symbol: '@', cost: null },
  landmark: { name: 'landmark', colour: '#8c7f7a', symbol: 'O', cost: null },
  street: { name: 'street', colour: '#ffffff', symbol: '=', cost: 1 },
  mainRoad: { name: 'main road', colour: '#f8dd9e', symbol: '+', cost: 0.9 },
  bridge: { name: 'bridge', colour: '#e6c27a', symbol: 'B', cost: 0.9 },
  square: { name: 'square', colour: '#f6eedc', symbol: 'Q', cost: 1.2 },
  path: { name: 'path', colour: '#f7f4e8', symbol: ':', cost: 1.2 },
  park: { name: 'park', colour: '#c0dcab', symbol: 'G', cost: 2 },
  garden: { name: 'garden', colour: '#dbe6c8', symbol: ',', cost: 4 },
  trees: { name: 'trees', colour: '#93bd8c', symbol: 'T', cost: 5 },
  water: { name: 'water', colour: '#9cc8e8', symbol: 'W', cost: null },
} satisfies Record<string, Omit<Terrain, 'id'>>;

export const CITY_TERRAINS: Terrain[] = Object.values(PALETTE).map((terrain, id) => ({ id, ...terrain }));

/** Terrain ids by name. */
export const CITY = Object.fromEntries(Object.keys(PALETTE).map((key, id) => [key, id])) as Record<
  keyof typeof PALETTE,
  number
>;
