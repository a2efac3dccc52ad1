// What a map holds besides its cells, declared once. Import it with `import type` wherever nothing is being checked:
// loading zod would double the start-up of a small command.
import { z } from 'zod';
import { MAX_CELL_SIZE, MAX_COST, MAX_ITEMS, MAX_SIDE, MAX_TERRAINS, MIN_CELL_SIZE, MIN_COST } from './limits.ts';

export const idSchema = z.string().min(1).max(64);
export const nameSchema = z.string().min(1).max(200);
const colourSchema = z.string().regex(/^#[0-9a-f]{6}$/i);
export const sideSchema = z.int().min(1).max(MAX_SIDE);
export const cellSizeSchema = z.number().min(MIN_CELL_SIZE).max(MAX_CELL_SIZE);
export const terrainIdSchema = z
  .int()
  .min(0)
  .max(MAX_TERRAINS - 1);
/** Shapes may reach past the map, so a coordinate may too. */
const coordinateSchema = z
  .int()
  .min(-10 * MAX_SIDE)
  .max(10 * MAX_SIDE);
export const pointSchema = z.tuple([coordinateSchema, coordinateSchema]).readonly();
const extentSchema = z
  .int()
  .min(1)
  .max(20 * MAX_SIDE);
export const rectSchema = z.object({
  x: coordinateSchema,
  y: coordinateSchema,
  width: extentSchema,
  height: extentSchema,
});
/** Per metre; null is blocked. */
const costSchema = z.number().min(MIN_COST).max(MAX_COST).nullable();

export const terrainSchema = z.object({
  /** The byte that cells hold. */
  id: terrainIdSchema,
  name: nameSchema,
  colour: colourSchema,
  symbol: z.string().regex(/^\S$/u).nullable(),
  cost: costSchema,
});

export const rulesSchema = z.object({
  neighbours: z.literal([4, 8, 16, 32]),
  corners: z.enum(['never', 'one', 'always']),
  turnCost: z.number().min(0).max(MAX_COST),
  /** In metres. */
  clearance: z.number().min(0),
  /** Costs that replace the terrains' own. Of two for one terrain, the later counts. */
  costs: z.array(z.object({ terrain: terrainIdSchema, cost: costSchema })).max(4 * MAX_TERRAINS),
});

export const profileSchema = z.object({ id: idSchema, name: nameSchema, rules: rulesSchema });

export const searchSchema = z.object({
  algorithm: z.enum(['auto', 'astar', 'dijkstra', 'jps', 'hpa', 'bfs', 'dfs']).optional(),
  /** For `astar`: the route costs at most this many times the cheapest. */
  weight: z.number().min(1).max(1000).optional(),
  /** Picks among equally cheap routes. */
  seed: z.int().optional(),
  smooth: z.boolean().optional(),
});

export const placeSchema = z.object({ id: idSchema, name: nameSchema, at: pointSchema });

export const savedRouteSchema = z.object({
  id: idSchema,
  name: nameSchema,
  colour: colourSchema,
  visible: z.boolean(),
  profile: idSchema,
  /** Place ids: the start, any waypoints, the goal. Fewer than two while it is being laid out. */
  stops: z.array(idSchema).max(1000),
  search: searchSchema,
});

const worldSchema = z.object({
  /** World position, in metres, of the map's top left corner. World y points up, against the rows. */
  origin: z.tuple([z.number(), z.number()]).readonly(),
  /** Radians anticlockwise about the origin. */
  yaw: z.number(),
  /** The PROJ string of those metres, where the map has a place on Earth. */
  projection: z.string().max(2000).nullable(),
});

export const mapDetailsSchema = z.object({
  name: nameSchema,
  /** In metres. */
  cellSize: cellSizeSchema,
  world: worldSchema.nullable(),
  /** Attribution that the source data asks for. */
  credit: z.string().max(2000).nullable(),
  /** The first is the ground: the eraser paints it, and a map that grows is filled with it. */
  terrains: z.array(terrainSchema).min(1).max(MAX_TERRAINS),
  profiles: z.array(profileSchema).min(1).max(MAX_ITEMS.profile),
  places: z.array(placeSchema).max(MAX_ITEMS.place),
  routes: z.array(savedRouteSchema).max(MAX_ITEMS.route),
});

export type Terrain = z.infer<typeof terrainSchema>;
export type Rules = z.infer<typeof rulesSchema>;
export type Profile = z.infer<typeof profileSchema>;
export type SearchOptions = z.infer<typeof searchSchema>;
export type Algorithm = NonNullable<SearchOptions['algorithm']>;
export type Place = z.infer<typeof placeSchema>;
export type SavedRoute = z.infer<typeof savedRouteSchema>;
export type World = z.infer<typeof worldSchema>;
export type MapDetails = z.infer<typeof mapDetailsSchema>;
