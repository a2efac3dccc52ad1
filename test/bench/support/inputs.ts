// The maps, rules and queries that suites share. All are seeded.
import { mkdtempDisposableSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Point, Size } from '../../../core/map/geometry.ts';
import { DEFAULT_RULES } from '../../../core/map/grid-map.ts';
import type { Rules, Terrain } from '../../../core/map/schema.ts';
import { seededRandom } from '../../../core/random.ts';
import { gridway, node } from './processes.ts';

export type Pair = [from: Point, to: Point];

const TOOLS = process.env.GRIDWAY_TOOLS;
export const CITY_SOURCE = TOOLS ? 'from real streets' : 'generated';

/** Parks and swamps, by symbol. */
export const ZONED_COSTS = { G: 1.5, S: 3 };

export const scratchFolder = () => mkdtempDisposableSync(join(tmpdir(), 'gridway-bench-'));

export const square = (side: number): Size => ({ width: Math.round(side), height: Math.round(side) });

/** Writes a zoned city as a `.map` file: with `city.mjs` from the folder GRIDWAY_TOOLS, else with Gridway's generator. */
export function writeCity(folder: string, { width, height }: Size): string {
  const size = `${width}x${height}`;
  const path = join(folder, `city-${size}.map`);
  if (TOOLS) {
    node([join(TOOLS, 'city.mjs'), path, size, '--zoned']);
  } else {
    gridway(['new', `${path}.gridway`, '--size', size, '--generate', 'city']);
    gridway(['export', `${path}.gridway`, path]);
  }
  return path;
}

export function rulesWith(terrains: readonly Terrain[], bySymbol: Record<string, number>): Rules {
  const priced = terrains.filter(({ symbol }) => symbol !== null && symbol in bySymbol);
  return { ...DEFAULT_RULES, costs: priced.map(({ id, symbol }) => ({ terrain: id, cost: bySymbol[symbol!] })) };
}

export async function randomPoints(
  { width, height }: Size,
  count: number,
  accept: (point: Point) => boolean | Promise<boolean>,
): Promise<Point[]> {
  const random = seededRandom(1);
  const points: Point[] = [];
  for (let tries = 0; points.length < count; tries++) {
    if (tries > 10_000 * count) throw new Error('The map has too few cells of the kind that this suite needs');
    const point: Point = [Math.floor(random() * width), Math.floor(random() * height)];
    if (await accept(point)) points.push(point);
  }
  return points;
}

export const inPairs = (points: readonly Point[]): Pair[] =>
  Array.from({ length: points.length >> 1 }, (_, index) => [points[2 * index], points[2 * index + 1]]);

export function writeQueries(path: string, pairs: readonly Pair[]): string {
  writeFileSync(path, ['from_x,from_y,to_x,to_y', ...pairs.map((pair) => pair.join())].join('\n'));
  return path;
}
