// Route shapes are no part of the map or its history. One that is damaged is planned again.
import { z } from 'zod';
import { pointSchema, type SavedRoute } from '../../core/map/schema.ts';
import { packDocument, unpackDocument } from './compression.ts';
import { DamageError, type Connection } from './database.ts';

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
export function writeRouteShapes(
  db: Connection,
  shapes: ReadonlyMap<string, RouteShape>,
  routes: readonly SavedRoute[],
): void {
  const replace = db.prepare('REPLACE INTO route_shapes VALUES (?, ?)');
  for (const [route, shape] of shapes) replace.run(route, packDocument(shape));
  const ids = JSON.stringify(routes.map(({ id }) => id));
  db.prepare('DELETE FROM route_shapes WHERE route NOT IN (SELECT value FROM json_each(?))').run(ids);
}
