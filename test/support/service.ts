// Services and stored maps that are closed when the current test ends.
import Database from 'better-sqlite3';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import type { ServiceEvent } from '../../app/service/api.ts';
import { createService } from '../../app/service/service.ts';
import { createMapFile } from '../../app/store/create.ts';
import { MapFile } from '../../app/store/map-file.ts';
import { scratchFolder } from './app-cli.ts';
import { contentOf, townMap } from './service-maps.ts';

export function storedMap(map = townMap()) {
  const path = join(scratchFolder(), 'town.gridway');
  createMapFile(path, map);
  return path;
}

export function openFile(path: string, access: 'read' | 'write' = 'write') {
  const file = new MapFile(path, access);
  onTestFinished(() => file.close());
  return file;
}

export const contentAt = (path: string) => contentOf(openFile(path, 'read').map);

/** Reaches into a file as another program would. */
export function sql(path: string, statement: string, ...parameters: unknown[]) {
  const db = new Database(path, { fileMustExist: true });
  try {
    const prepared = db.prepare(statement);
    return prepared.reader ? prepared.pluck().get(...parameters) : prepared.run(...parameters).changes;
  } finally {
    db.close();
  }
}

export function startService({ library = scratchFolder(), startWith }: { library?: string; startWith?: string } = {}) {
  const events: ServiceEvent[] = [];
  const service = createService({ library, startWith, emit: (event) => events.push(event) });
  onTestFinished(() => service.close());
  return { api: service.api, close: () => service.close(), events, library };
}

/** A service with one map open, whose id is `map`. */
export async function serve(path = storedMap()) {
  const service = startService();
  return { ...service, path, map: (await service.api.openMap({ path })).id };
}
