// The folder that new maps go to. It also remembers which maps were used last, wherever they lie.
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { FileExistsError, writeFile } from '../files/atomic.ts';
import { onFile } from '../files/errors.ts';
import { fileNameOf, isMapFile, MAP_FILE_EXTENSION } from '../files/names.ts';
import type { RecentMap } from '../service/api.ts';
import { createFile, type Content } from './create.ts';
import { readThumbnail } from './extras.ts';
import { MapFile } from './map-file.ts';

const RECENT_LIST = '.recent.json';
const MAX_RECENT = 24;

/** Returns the new file's path. A name that is taken gets a number. */
export function addToLibrary(library: string, name: string, content: Content): string {
  onFile(library, () => mkdirSync(library, { recursive: true }));
  for (let number = 1; ; number++) {
    const path = join(library, `${fileNameOf(name)}${number > 1 ? ` ${number}` : ''}${MAP_FILE_EXTENSION}`);
    if (existsSync(path)) continue;
    try {
      createFile(path, content);
      return path;
    } catch (error) {
      if (!(error instanceof FileExistsError)) throw error;
    }
  }
}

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
