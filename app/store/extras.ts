// What is worth remembering but is no part of the map or its history. If it is damaged, it is made again.
import { z } from 'zod';
import { digestOfText } from '../../core/map/digest.ts';
import type { GridMap } from '../../core/map/grid-map.ts';
import { pointSchema } from '../../core/map/schema.ts';
import type { Picture } from '../service/api.ts';
import { compress, decompress, packDocument, unpackDocument } from './compression.ts';
import { DamageError, type Connection } from './database.ts';
import { runsOf } from './runs.ts';

export const THUMBNAIL_SIDE = 256;

const routeShapeSchema = z.object({ question: z.string(), points: z.array(pointSchema).readonly() });

/** A saved route's last line, and a digest of the stops and search that it answered. */
export type RouteShape = z.infer<typeof routeShapeSchema>;

export function readRouteShape(db: Connection, route: string): RouteShape | undefined {
  const packed = db.prepare<[string], Uint8Array>('SELECT shape FROM route_shapes WHERE route = ?').pluck().get(route);
  try {
    return packed && unpackDocument(packed, routeShapeSchema, 'a route');
  } catch (error) {
    if (error instanceof DamageError) return undefined;
    throw error;
  }
}

/** Also drops the shapes of all but `routes`. */
export function writeRouteShapes(db: Connection, shapes: ReadonlyMap<string, RouteShape>, routes: string[]): void {
  const replace = db.prepare('REPLACE INTO route_shapes VALUES (?, ?)');
  for (const [route, shape] of shapes) replace.run(route, packDocument(shape));
  db.prepare('DELETE FROM route_shapes WHERE route NOT IN (SELECT value FROM json_each(?))').run(
    JSON.stringify(routes),
  );
}

export function readThumbnail(db: Connection): Picture | null {
  const row = db
    .prepare<{ side: number }, Picture>(
      'SELECT width, height, pixels FROM thumbnail WHERE width BETWEEN 1 AND :side AND height BETWEEN 1 AND :side',
    )
    .get({ side: THUMBNAIL_SIDE });
  const pixels = row && decompress(row.pixels, 4 * row.width * row.height);
  return pixels ? { ...row, pixels } : null;
}

export function hasThumbnailOf(db: Connection, map: GridMap): boolean {
  return db.prepare('SELECT 1 FROM thumbnail WHERE subject = ?').get(subjectOf(map)) !== undefined;
}

export function writeThumbnail(db: Connection, map: GridMap, { width, height, pixels }: Picture): void {
  db.prepare('REPLACE INTO thumbnail VALUES (1, ?, ?, ?, ?)').run(subjectOf(map), width, height, compress(pixels));
}

function subjectOf({ grid, terrains }: GridMap): string {
  return digestOfText(JSON.stringify([grid.width, grid.height, runsOf(grid), terrains]));
}
