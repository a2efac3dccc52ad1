// A small picture for the list of recent maps. If it is damaged, it is made again.
import { digestOfText } from '../../core/map/digest.ts';
import type { GridMap } from '../../core/map/grid-map.ts';
import type { Picture } from '../service/api.ts';
import { compress, decompress } from './compression.ts';
import type { Connection } from './database.ts';
import { runsOf } from './runs.ts';

export const THUMBNAIL_SIDE = 256;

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
