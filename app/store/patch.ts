// The difference between two maps, as stored. From no map at all, it is the whole map.
import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { InputError } from '../../core/errors.ts';
import { sameSize, type Size } from '../../core/map/geometry.ts';
import type { GridMap } from '../../core/map/grid-map.ts';
import { Grid } from '../../core/map/grid.ts';
import { checkPaintedChunks } from '../../core/map/limits.ts';
import { mapDetailsSchema, sideSchema, terrainIdSchema, type MapDetails } from '../../core/map/schema.ts';
import { DamageError } from './database.ts';
import { applyRuns, digestsIn, runsOf, type Run } from './runs.ts';
import { paintedChunks, reserveChunks, type ChunkLoader } from './shared-chunks.ts';

const count = z.int().min(0);
export const runsSchema = z.array(
  z.tuple([count, count, z.union([terrainIdSchema, z.string().regex(/^[0-9a-f]{32}$/)])]),
);

export const patchSchema = z.object({
  width: sideSchema,
  height: sideSchema,
  runs: runsSchema,
  /** Details that are replaced whole. */
  set: z.record(z.string(), z.unknown()),
  /** Lists of which a part is replaced, so that moving one place does not store ten thousand. */
  splice: z.record(z.string(), z.tuple([count, count, z.array(z.unknown())])),
});

export type Patch = z.infer<typeof patchSchema>;

const DETAILS = mapDetailsSchema.keyof().options;

/** Whatever is written passes the check that it will meet when it is read. */
export function checkedDetails(map: MapDetails): MapDetails {
  const { data, error } = mapDetailsSchema.safeParse(map);
  if (data) return data;
  const [{ path, message }] = error.issues;
  throw new InputError(`the map cannot be saved: ${path.join('.')}: ${message}`);
}

export function patchBetween(from: GridMap | undefined, to: GridMap): Patch {
  const { width, height } = to.grid;
  const patch: Patch = { width, height, runs: runsOf(to.grid, from?.grid), set: {}, splice: {} };
  for (const key of DETAILS) {
    const [before, after] = [from?.[key], to[key]];
    if (isDeepStrictEqual(before, after)) continue;
    if (Array.isArray(before) && Array.isArray(after)) patch.splice[key] = spliceBetween(before, after);
    else patch.set[key] = after;
  }
  return patch;
}

export function changesDetails({ set, splice }: Patch): boolean {
  return Object.keys({ ...set, ...splice }).length > 0;
}

export function changesNothing(patch: Patch): boolean {
  return patch.runs.length === 0 && !changesDetails(patch);
}

export function applyPatch(base: GridMap | undefined, patch: Patch, load: ChunkLoader): GridMap {
  const grid = storedGrid(patch, patch.runs, load, base?.grid, !base || !sameSize(base.grid, patch));
  if (base && !changesDetails(patch)) return { ...base, grid };
  const details: Record<string, unknown> = { ...base, ...patch.set };
  for (const [key, [start, removed, added]] of Object.entries(patch.splice)) {
    const list = details[key];
    if (Array.isArray(list)) details[key] = list.toSpliced(start, removed, ...added);
  }
  const { data } = mapDetailsSchema.safeParse(details);
  if (!data) throw new DamageError('a step of its history or a version cannot be read');
  return { ...data, grid };
}

/** Lays runs from a file over `base`, whose chunks are used again. New chunks load when they are first read. */
export function storedGrid(
  size: Size,
  runs: readonly Run[],
  load: ChunkLoader,
  base: Grid | undefined,
  whole: boolean,
): Grid {
  checkRuns(size, runs, whole);
  const painted = base ? paintedChunks(base) : new Map<string, never>();
  const missing = [...digestsIn(runs)].filter((digest) => !painted.has(digest));
  return applyRuns(size, runs, new Map([...painted, ...reserveChunks(missing, load)]), base);
}

/** A gap in the index of a whole grid must not read as open ground. */
function checkRuns(size: Size, runs: readonly Run[], whole: boolean): void {
  const total = new Grid(size).chunks.length;
  let [end, covered, painted, ordered] = [0, 0, 0, true];
  for (const [start, length, content] of runs) {
    ordered &&= start >= end;
    end = start + length;
    covered += length;
    if (typeof content === 'string') painted += length;
  }
  if (!ordered || end > total || (whole && covered < total))
    throw new DamageError('its chunk index does not fit the map');
  checkPaintedChunks(painted);
}

function spliceBetween(before: unknown[], after: unknown[]): [start: number, removed: number, added: unknown[]] {
  const shorter = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shorter && isDeepStrictEqual(before[head], after[head])) head++;
  while (head + tail < shorter && isDeepStrictEqual(before.at(-1 - tail), after.at(-1 - tail))) tail++;
  return [head, before.length - head - tail, after.slice(head, after.length - tail)];
}
