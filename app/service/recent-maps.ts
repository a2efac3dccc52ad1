// The library remembers which maps were used last, wherever they lie.
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { writeFile } from '../files/atomic.ts';
import { onFile } from '../files/errors.ts';
import { isMapFile } from '../files/names.ts';
import { MapFile } from '../store/map-file.ts';
import { readThumbnail } from '../store/thumbnail.ts';
import type { RecentMap } from './api.ts';

const RECENT_LIST = '.recent.json';
const MAX_RECENT = 24;

/** The maps last opened, then the library's others, newest first. */
export function recentPaths(library: string): string[] {
  const others = (existsSync(library) ? onFile(library, () => readdirSync(library)) : [])
    .filter(isMapFile)
    .map((name) => join(library, name))
    .map((path) => ({ path, modified: statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0 }))
    .sort((a, b) => b.modified - a.modified)
    .map(({ path }) => path);
  return [...new Set([...lastOpened(library), ...others])].filter((path) => existsSync(path)).slice(0, MAX_RECENT);
}

export async function noteOpened(library: string, path: string): Promise<void> {
  const paths = [...new Set([path, ...lastOpened(library)])].slice(0, MAX_RECENT);
  try {
    mkdirSync(library, { recursive: true });
    await writeFile(join(library, RECENT_LIST), [JSON.stringify(paths)], { force: true });
  } catch {
    // A map opens even when the library is read-only or full.
  }
}

/** Undefined for a file that cannot be read; opening it says why. */
export function describeMap(path: string): RecentMap | undefined {
  let file: MapFile | undefined;
  try {
    file = new MapFile(path, 'read');
    const { name, grid } = file.map;
    const thumbnail = file.read(readThumbnail);
    return { path, name, width: grid.width, height: grid.height, modified: statSync(path).mtimeMs, thumbnail };
  } catch {
    return undefined;
  } finally {
    file?.close();
  }
}

function lastOpened(library: string): string[] {
  try {
    return z.array(z.string()).parse(JSON.parse(readFileSync(join(library, RECENT_LIST), 'utf8')));
  } catch {
    return [];
  }
}
