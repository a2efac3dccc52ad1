// The parts of Tiled's JSON format that bear on routes: https://doc.mapeditor.org/en/stable/reference/json-map-format/
// TMX is reshaped to fit it, and there every value is text.
import { z } from 'zod';
import { MAX_SIDE } from '../../map/limits.ts';

/** Reading and writing both hold four bytes for every cell. */
export const MAX_TILED_CELLS = 2 ** 26;

const number = z.coerce.number().min(-1e9).max(1e9);
const whole = number.int();
const side = whole.min(0).max(MAX_SIDE);
const text = z
  .string()
  .nullish()
  .transform((value) => value ?? '');
export const flagSchema = z.union([z.boolean(), z.stringbool()]);

/** By name, in lower case. Before Tiled 1.2 they were one object. */
const properties = z
  .union([
    z.array(z.object({ name: z.string(), value: z.unknown().optional() })),
    z.record(z.string(), z.unknown()).transform((all) => Object.entries(all).map(([name, value]) => ({ name, value }))),
  ])
  .default([])
  .transform((list) => new Map(list.map(({ name, value }) => [name.toLowerCase(), value])));

const points = z.array(z.object({ x: number, y: number })).optional();
const objectSchema = z.object({
  x: number.default(0),
  y: number.default(0),
  width: number.default(0),
  height: number.default(0),
  rotation: number.default(0),
  gid: z.coerce.number().optional(),
  ellipse: z.boolean().optional(),
  polygon: points,
  polyline: points,
  type: text,
  class: text,
  properties,
});

/** The numbers are checked as they are decoded. */
const data = z.union([z.string(), z.custom<unknown[]>(Array.isArray)]);
const chunkSchema = z.object({ x: whole, y: whole, width: side, height: side, data });

const layerSchema = z.object({
  type: z.string(),
  name: text,
  visible: flagSchema.default(true),
  offsetx: number.default(0),
  offsety: number.default(0),
  width: side.default(0),
  height: side.default(0),
  encoding: z.enum(['csv', 'base64']).default('csv'),
  compression: z.enum(['', 'gzip', 'zlib', 'zstd']).default(''),
  data: data.optional(),
  chunks: z.array(chunkSchema).optional(),
  objects: z.array(objectSchema).default([]),
  properties,
  get layers() {
    return z.array(layerSchema).optional();
  },
});

export const tilesetSchema = z.object({
  name: text,
  tileproperties: z.undefined('this form is from before Tiled 1.2: save the map again in Tiled').optional(),
  image: z.string().optional(),
  tilewidth: side.default(0),
  tileheight: side.default(0),
  margin: side.default(0),
  spacing: side.default(0),
  tiles: z
    .array(
      z.object({
        id: whole,
        type: text,
        class: text,
        properties,
        objectgroup: z.object({ objects: z.array(z.unknown()).default([]) }).optional(),
      }),
    )
    .default([]),
});

export const tiledMapSchema = z.object({
  orientation: z.string(),
  width: side,
  height: side,
  tilewidth: side.min(1),
  tileheight: side.min(1),
  infinite: flagSchema.default(false),
  properties,
  layers: z.array(layerSchema),
  tilesets: z
    .array(tilesetSchema.extend({ firstgid: whole, source: z.string().optional() }))
    .max(1000)
    .default([]),
});

export type TiledMap = z.infer<typeof tiledMapSchema>;
export type Layer = z.infer<typeof layerSchema>;
export type Block = z.infer<typeof chunkSchema>;
export type TiledObject = z.infer<typeof objectSchema>;
export type Tileset = z.infer<typeof tilesetSchema>;
export type Properties = ReadonlyMap<string, unknown>;
