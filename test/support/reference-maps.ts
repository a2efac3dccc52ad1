import { expect } from 'vitest';
import type { Point, Size } from '../../core/map/geometry.ts';
import { GridDraft, gridFromCells } from '../../core/map/grid-draft.ts';
import { createMap, DEFAULT_RULES, type GridMap } from '../../core/map/grid-map.ts';
import { Grid } from '../../core/map/grid.ts';
import type { Algorithm, Rules } from '../../core/map/schema.ts';
import type { Planner } from '../../core/planner/planner.ts';
import type { PreparedCache, RouteQuery, RouteResult } from '../../core/planner/types.ts';
import { Random } from '../../core/random.ts';
import type { Reference } from './reference.ts';

export { GROUND, PARK, ROAD, WALL } from './service-maps.ts';

export const rulesWith = (changes: Partial<Rules>): Rules => ({ ...DEFAULT_RULES, ...changes });

export function drawnMap(...rows: string[]) {
  const cells = Uint8Array.from(rows.join(''), (symbol) => '.#=p'.indexOf(symbol));
  return createMap(gridFromCells({ width: rows[0].length, height: rows.length }, cells));
}

export const openMap = (width: number, height: number) => createMap(new Grid({ width, height }));

export function painted(map: GridMap, terrain: number, ...rects: number[][]): GridMap {
  const draft = new GridDraft(map.grid);
  for (const [x, y, width, height] of rects) draft.fillRect({ x, y, width, height }, terrain);
  return { ...map, grid: draft.finish() };
}

export function dice(seed: number) {
  const random = new Random(seed);
  const below = (limit: number) => random.below(limit);
  return {
    below,
    pick: <const T>(choices: readonly T[]) => random.pick(choices),
    point: ({ width, height }: Size): Point => [below(width), below(height)],
  };
}

/** Blocks, thin walls, diagonal fences and speckle. */
export function clutteredMap(seed: number, size: Size, terrains: number[], cellsPerShape = 90) {
  const { below, pick, point } = dice(seed);
  const draft = new GridDraft(new Grid(size));
  for (let n = 0; n < (size.width * size.height) / cellsPerShape; n++) {
    const [[x, y], terrain] = [point(size), pick(terrains)];
    const [width, height] = pick([
      [1 + below(9), 1 + below(9)],
      [1, 20],
      [20, 1],
      [1, 1],
      [0, pick([1, -1])],
    ]);
    if (width > 0) draft.fillRect({ x, y, width, height }, terrain);
    else for (let i = 0; i < 15; i++) draft.fillSpan(y + i * height, x + i, x + i + 1, terrain);
  }
  return createMap(draft.finish());
}

export function memoryCache() {
  const entries = new Map<string, Uint8Array>();
  const cache: PreparedCache = {
    get: (key) => entries.get(key),
    has: (key) => entries.has(key),
    put: (key, bytes) => void entries.set(key, bytes.slice()),
  };
  return { cache, entries };
}

export function prepare(planner: Planner, algorithm: Algorithm) {
  for (const job of planner.preparation(algorithm).flat()) planner.perform(job);
  return planner;
}

/** Holds a result to its promises, given the cheapest cost. */
export function judge(reference: Reference, query: RouteQuery, result: RouteResult, cheapest: number) {
  const { stops, algorithm = 'auto', weight = 1, smooth = false } = query;
  const about = JSON.stringify({ query, rules: reference.rules });
  if (stops.some(([x, y]) => reference.costAt(x, y) === Infinity))
    return expect(result.status, about).toMatch(/^blocked-/);
  expect(result.status, about).toBe(cheapest === Infinity ? 'unreachable' : 'found');
  if (result.status !== 'found') return;

  const rest = result.points.reduce(
    (left, point) =>
      left.slice(left.findLastIndex((_, i) => left.slice(0, i + 1).every((stop) => stop.join() === point.join())) + 1),
    stops,
  );
  expect([result.points[0], result.points.at(-1), rest], about).toEqual([stops[0], stops.at(-1), []]);
  const { cost, turns } = reference.walk(result.points, smooth);
  const slack = 1e-9 * (1 + cheapest);
  expect(Math.abs(cost - result.cost), about).toBeLessThan(slack);
  expect(result.turns, about).toBe(turns);
  const isBounded = !['hpa', 'bfs', 'dfs'].includes(algorithm);
  expect(result.optimal, about).toBe(isBounded && weight === 1 && !smooth);
  if (isBounded) expect(cost, about).toBeLessThan(cheapest * weight + slack);
  if (!smooth) expect(cost, about).toBeGreaterThan(cheapest - slack);
}
