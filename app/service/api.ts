// The service's calls and events, declared once. Hosts check arguments against `CALLS`; the renderer takes only types.
import { z } from 'zod';
import { editSchema, type Clip } from '../../core/edit/schema.ts';
import type { SourceClass } from '../../core/formats/format.ts';
import {
  importOptionsSchema,
  mapFormatSchema,
  routeFormatSchema,
  tableFormatSchema,
  type ImportOptions,
} from '../../core/formats/schema.ts';
import type { Point, Rect, Size } from '../../core/map/geometry.ts';
import {
  cellSizeSchema,
  idSchema,
  nameSchema,
  pointSchema,
  rectSchema,
  rulesSchema,
  searchSchema,
  sideSchema,
  type MapDetails,
} from '../../core/map/schema.ts';
import type { ClusterCounts, CostMatrix, RouteAccount, RouteResult } from '../../core/planner/types.ts';

/** An open map as the renderer knows it: all but its cells. */
export interface MapState extends MapDetails, Size {
  /** The handle that calls name it by. */
  readonly id: string;
  readonly path: string;
  /** Rises with every change, undo included. */
  readonly revision: number;
  /** Labels of the steps that undo and redo would take. */
  readonly undo: string | null;
  readonly redo: string | null;
  /** Why changes cannot be saved, such as a read-only, moved or deleted file. */
  readonly unwritable: string | null;
}

/** RGBA, row by row. */
export interface Picture extends Size {
  readonly pixels: Uint8Array;
}

export interface RecentMap extends Size {
  readonly path: string;
  readonly name: string;
  /** Milliseconds since 1970. */
  readonly modified: number;
  readonly thumbnail: Picture | null;
}

export interface ImportPreview extends Size, Pick<MapDetails, 'name' | 'cellSize' | 'terrains' | 'credit'> {
  readonly format: string;
  readonly choices: readonly (keyof ImportOptions)[];
  readonly classes: readonly SourceClass[];
  readonly notes: readonly string[];
  readonly picture: Picture;
}

export interface Version {
  readonly id: number;
  readonly name: string;
  readonly automatic: boolean;
  readonly created: number;
}

/** 256 by 256 bytes, each standing for 2^level cells a side; a number where all are the same. */
export type Tile = Uint8Array | number;

export interface PlannedRoute {
  readonly revision: number;
  readonly result: RouteResult;
  readonly account: RouteAccount | null;
}

export interface ComparedRoute extends PlannedRoute {
  /** Such as `A*, weight 1.5`. */
  readonly label: string;
  /** Plan with these again to get the trace. */
  readonly search: z.infer<typeof searchSchema>;
  /** Share of cost over the cheapest. */
  readonly excess: number | null;
}

/** A byte for every cell, fetched with `tiles` and drawn over the map. 0 is clear. */
export interface Layer {
  readonly id: string;
  readonly revision: number;
  /** The largest byte that it uses. */
  readonly levels: number;
}

export interface BatchRow {
  readonly from: Point;
  readonly to: Point;
  readonly result: RouteResult;
}

/** Files for the host to save where the user says. */
export interface Download {
  readonly files: readonly { readonly name: string; readonly bytes: Uint8Array }[];
  readonly notes: readonly string[];
}

const call =
  <Result>() =>
  <Fields extends z.ZodRawShape>(fields: Fields): z.ZodObject<Fields> & { result?: [Result] } =>
    z.object(fields);

const map = idSchema;
const path = z.string().min(1).max(4096);
/** A name chosen by the caller, for `progress` events and `cancel`. */
const job = idSchema.optional();
const rules = rulesSchema;
const generator = z.enum(['city', 'maze', 'rooms', 'noise']);
const stops = z.array(pointSchema).min(2).max(1000);
const pastedText = z.string().max(2 ** 26);
const tileAddress = z.object({ level: z.int().min(0).max(9), column: z.int().min(0), row: z.int().min(0) });

export const CALLS = {
  /** The file that the host was given, else the last map used, else on a first start the sample city. */
  startMap: call<MapState | null>()({ job }),
  recentMaps: call<RecentMap[]>()({}),
  createMap: call<MapState>()({
    name: nameSchema,
    width: sideSchema,
    height: sideSchema,
    cellSize: cellSizeSchema,
    generate: generator.optional(),
    seed: z.int().optional(),
    job,
  }),
  createSample: call<MapState>()({ sample: generator, job }),
  /** Opens a `.gridway` file. Any other is imported into the library first. */
  openMap: call<MapState & { readonly notes: readonly string[] }>()({
    path,
    options: importOptionsSchema.optional(),
    job,
  }),
  previewImport: call<ImportPreview>()({ path, options: importOptionsSchema, job }),
  /** Replaces an open map's content, as one step, after keeping a version. */
  importInto: call<MapState>()({ map, path, options: importOptionsSchema, job }),
  /** A pasted text map: as a new map, or as cells to place. */
  openText: call<MapState>()({ name: nameSchema, text: pastedText }),
  clipFromText: call<Clip>()({ text: pastedText }),
  mapState: call<MapState>()({ map }),
  closeMap: call<void>()({ map }),

  /** One gesture: one transaction and one step of history. It is on disk when the call returns. */
  edit: call<MapState>()({ map, label: nameSchema, edits: z.array(editSchema).min(1).max(10_000), job }),
  undo: call<MapState>()({ map }),
  redo: call<MapState>()({ map }),
  copy: call<Clip>()({ map, rect: rectSchema }),
  /** Terrain ids, or the bytes of a layer. Zoomed out, thin lines are kept. */
  tiles: call<{ readonly revision: number; readonly tiles: Tile[] }>()({
    map,
    layer: idSchema.optional(),
    tiles: z.array(tileAddress).max(256),
  }),
  terrainAt: call<number>()({ map, at: pointSchema }),
  /** Cells by terrain id. */
  countTerrains: call<number[]>()({ map }),

  versions: call<Version[]>()({ map }),
  saveVersion: call<Version>()({ map, name: nameSchema }),
  previewVersion: call<Picture>()({ map, version: z.int() }),
  /** One step of history, so it can be undone. */
  restoreVersion: call<MapState>()({ map, version: z.int() }),
  deleteVersion: call<void>()({ map, version: z.int() }),

  /**
   * `quick` takes the fastest method at hand, for a pin being dragged. With `route`, the id of a saved route, the
   * answer keeps that route's last shape while it is still the cheapest.
   */
  plan: call<PlannedRoute>()({
    map,
    rules,
    stops,
    search: searchSchema,
    quick: z.boolean().optional(),
    trace: z.boolean().optional(),
    route: idSchema.optional(),
    job,
  }),
  compare: call<{ rows: ComparedRoute[]; note?: string }>()({ map, rules, stops, job }),
  /** The service also prepares by itself, in the background, for the rules that `plan` is asked about. */
  prepare: call<ClusterCounts>()({ map, rules, algorithm: z.enum(['hpa', 'auto']), job }),
  /** Clusters built and loaded since the map was opened. */
  clusterCounts: call<ClusterCounts>()({ map }),
  matrix: call<CostMatrix>()({ map, rules, points: z.array(pointSchema).max(1000), job }),
  /** Indices into `stops`, from 0, in the cheapest order found. Null if a stop cannot be reached. */
  orderStops: call<{ readonly order: number[]; readonly cost: number; readonly optimal: boolean } | null>()({
    map,
    rules,
    stops,
    roundTrip: z.boolean(),
    job,
  }),
  /** Byte n marks the nth of `bands` equal bands of cost. */
  reach: call<Layer & { readonly cells: number }>()({
    map,
    rules,
    from: pointSchema,
    maxCost: z.number().positive(),
    bands: z.int().min(1).max(32),
    job,
  }),
  /** With `of`, 1 marks that cell's region. Without, each region has a byte from 1 to `levels`. */
  regions: call<Layer>()({ map, rules, of: pointSchema.optional(), job }),
  /** `queries` is a CSV of pairs or a `.scen`. The heat layer is higher where more routes run. */
  batch: call<{ readonly id: string; readonly rows: BatchRow[]; readonly heat: Layer }>()({
    map,
    rules,
    search: searchSchema,
    queries: path,
    job,
  }),
  releaseLayer: call<void>()({ map, layer: idSchema }),

  exportRoutes: call<Download>()({ map, routes: z.array(idSchema).min(1), format: routeFormatSchema, job }),
  exportMap: call<Download>()({ map, format: mapFormatSchema, job }),
  exportMatrix: call<Download>()({ map, rules, format: tableFormatSchema, job }),
  exportBatch: call<Download>()({ map, batch: idSchema, format: tableFormatSchema }),
  exportReach: call<Download>()({ map, layer: idSchema, format: z.enum(['csv', 'geojson']), job }),
  /** A `.gridway` file to pass on. Without `history` it holds no history, versions or trace of erased work. */
  saveCopy: call<Download>()({ map, history: z.boolean(), job }),
  /** For a map whose file can no longer be written: a new file in the library, which takes its place. */
  rescueMap: call<MapState>()({ map }),

  /** The cancelled call rejects with an error named `CancelledError`. */
  cancel: call<void>()({ job: idSchema }),
};

export type CallName = keyof typeof CALLS;
export type Arguments<Name extends CallName> = z.infer<(typeof CALLS)[Name]>;
export type Result<Name extends CallName> = NonNullable<(typeof CALLS)[Name]['result']>[0];
export type Api = { readonly [Name in CallName]: (args: Arguments<Name>) => Promise<Result<Name>> };

export type ServiceEvent =
  /** After every change, whoever made it. `changed` lists the cells to fetch again. */
  | { readonly kind: 'changed'; readonly state: MapState; readonly changed: readonly Rect[] }
  /** Work that the service started by itself has a `job` too, and can be cancelled. `share` 1 ends it. */
  | {
      readonly kind: 'progress';
      readonly job: string;
      readonly label: string;
      readonly share: number;
      readonly background: boolean;
    }
  /** A fault outside any call. */
  | { readonly kind: 'fault'; readonly message: string };
