// Every change that can be made to a map, as data: the editor previews one, and the service applies and stores it.
import { z } from 'zod';
import { MAX_SIDE, MAX_TERRAINS } from '../map/limits.ts';
import {
  cellSizeSchema,
  idSchema,
  nameSchema,
  placeSchema,
  pointSchema,
  profileSchema,
  rectSchema,
  savedRouteSchema,
  sideSchema,
  terrainIdSchema,
  terrainSchema,
} from '../map/schema.ts';

const pointsSchema = z.array(pointSchema).min(1).max(100_000);

const shapeSchema = z.discriminatedUnion('kind', [
  /** A tip `size` cells across, dragged through the points: a brush stroke, a line or a road. */
  z.object({
    kind: z.literal('stroke'),
    points: pointsSchema,
    size: z.int().min(1).max(MAX_SIDE),
    tip: z.enum(['round', 'square']),
  }),
  z.object({ kind: z.literal('rect'), rect: rectSchema }),
  z.object({ kind: z.literal('ellipse'), rect: rectSchema }),
  z.object({ kind: z.literal('polygon'), points: pointsSchema }),
]);

/** Cells lifted from a map, with the terrains that they name, so that they can be pasted into another. */
const clipSchema = z.object({
  width: sideSchema,
  height: sideSchema,
  cells: z.custom<Uint8Array>((value) => value instanceof Uint8Array),
  terrains: z.array(terrainSchema).max(MAX_TERRAINS),
});

export const editSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('paint'), shape: shapeSchema, terrain: terrainIdSchema }),
  z.object({ kind: z.literal('flood'), at: pointSchema, terrain: terrainIdSchema }),
  z.object({ kind: z.literal('replace'), from: terrainIdSchema, to: terrainIdSchema, within: rectSchema.optional() }),
  /** Terrains are matched by name; those that the map lacks are added. */
  z.object({ kind: z.literal('paste'), at: pointSchema, clip: clipSchema }),
  /** Crops or grows the map to `rect`. Places and the world position move with the cells. */
  z.object({ kind: z.literal('resize'), rect: rectSchema }),
  z.object({ kind: z.literal('resample'), cellSize: cellSizeSchema }),
  z.object({ kind: z.literal('rename'), name: nameSchema }),
  z.object({ kind: z.literal('put-terrain'), terrain: terrainSchema }),
  z.object({ kind: z.literal('delete-terrain'), id: terrainIdSchema, replacement: terrainIdSchema }),
  z.object({ kind: z.literal('put-profile'), profile: profileSchema }),
  /** Routes that used it take the first profile that is left. */
  z.object({ kind: z.literal('delete-profile'), id: idSchema }),
  z.object({ kind: z.literal('put-place'), place: placeSchema }),
  /** Also leaves the stops of every route. */
  z.object({ kind: z.literal('delete-place'), id: idSchema }),
  z.object({ kind: z.literal('put-route'), route: savedRouteSchema }),
  z.object({ kind: z.literal('delete-route'), id: idSchema }),
]);

export type Shape = z.infer<typeof shapeSchema>;
export type Clip = z.infer<typeof clipSchema>;
export type Edit = z.infer<typeof editSchema>;
