import type { Regions } from '../hierarchy/regions.ts';
import type { Point, Size } from '../map/geometry.ts';
import type { Task } from '../task.ts';

const SAMPLES_ACROSS = 48;

/**
 * Cells spread round the rim of the map's largest region. A landmark bounds a route well when it lies beyond one of
 * the route's ends, and the rim is beyond most.
 */
export function chooseLandmarkSites({ width, height }: Size, regions: Regions, count: number, task: Task): Point[] {
  const samples = Array.from({ length: SAMPLES_ACROSS ** 2 }, (_, i): Point => {
    const [u, v] = [i % SAMPLES_ACROSS, Math.floor(i / SAMPLES_ACROSS)];
    return [
      Math.round((u * (width - 1)) / (SAMPLES_ACROSS - 1)),
      Math.round((v * (height - 1)) / (SAMPLES_ACROSS - 1)),
    ];
  });
  const byRegion = Map.groupBy(samples, (point) => regions.nameOf(point, task));
  byRegion.delete(undefined);
  const largest = [...byRegion.values()].reduce((a, b) => (b.length > a.length ? b : a), []);
  if (largest.length === 0) return [];

  return Array.from({ length: count }, (_, i) => {
    const round = (4 * i) / count;
    const along = round % 1;
    const [u, v] = [
      [along, 0],
      [1, along],
      [1 - along, 1],
      [0, 1 - along],
    ][Math.floor(round)];
    const distance = ([x, y]: Point): number => Math.hypot(x - u * width, y - v * height);
    return largest.reduce((a, b) => (distance(b) < distance(a) ? b : a));
  });
}
