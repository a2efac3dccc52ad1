import { z } from 'zod';
import { cellSizeSchema, nameSchema, terrainSchema } from '../map/schema.ts';

export const importOptionsSchema = z.object({
  /** In metres. Vector data is drawn at this size; a raster keeps its cells, which then measure this. */
  cellSize: cellSizeSchema.optional(),
  /** How a picture's pixels become terrains. Left out, the picture decides. */
  pixels: z.enum(['threshold', 'colour']).optional(),
  /** Grey levels below this are walls. */
  threshold: z.int().min(0).max(255).optional(),
  /** Which colour, tag, tile or value (a `SourceClass.key`) becomes which terrain. */
  assign: z
    .array(z.object({ key: z.string().max(500), terrain: nameSchema, cost: terrainSchema.shape.cost.optional() }))
    .max(10_000)
    .optional(),
});

export const mapFormatSchema = z.enum(['map', 'text', 'csv', 'png', 'ros', 'tmx', 'tmj']);
export const routeFormatSchema = z.enum(['csv', 'spreadsheet', 'json', 'geojson', 'gpx']);
export const tableFormatSchema = z.enum(['csv', 'spreadsheet', 'json', 'jsonl']);

export type ImportOptions = z.infer<typeof importOptionsSchema>;
export type MapFormat = z.infer<typeof mapFormatSchema>;
export type RouteFormat = z.infer<typeof routeFormatSchema>;
export type TableFormat = z.infer<typeof tableFormatSchema>;
