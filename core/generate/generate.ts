import type { Size } from '../map/geometry.ts';
import { createMap, STARTER_TERRAINS, type GridMap } from '../map/grid-map.ts';
import { Grid } from '../map/grid.ts';
import { checkPaintedChunks } from '../map/limits.ts';
import { UNWATCHED, type Task } from '../task.ts';
import { generateCity } from './city/city.ts';
import { CITY_TERRAINS } from './city/palette.ts';
import { generateMaze } from './maze.ts';
import { generateNoise, NOISE_TERRAINS } from './noise.ts';
import { generateRooms, ROOM_TERRAINS } from './rooms.ts';

const GENERATORS = {
  city: { generate: generateCity, name: 'City', terrains: CITY_TERRAINS },
  maze: { generate: generateMaze, name: 'Maze', terrains: STARTER_TERRAINS },
  rooms: { generate: generateRooms, name: 'Rooms', terrains: ROOM_TERRAINS },
  noise: { generate: generateNoise, name: 'Landscape', terrains: NOISE_TERRAINS },
};

export type GeneratorKind = keyof typeof GENERATORS;

/** The same kind, size and seed always give the same map. */
export function generateMap(kind: GeneratorKind, size: Size, seed: number = 1, task: Task = UNWATCHED): GridMap {
  // Every chunk will be painted, so a map past the limit is refused before any work.
  checkPaintedChunks(new Grid(size).chunks.length);
  const { generate, name, terrains } = GENERATORS[kind];
  return createMap(generate(size, seed, task), { name, terrains });
}
