// How figures and results are put to people.
import type { Point, Size } from '../../core/map/geometry.ts';
import type { Algorithm } from '../../core/map/schema.ts';
import type { RouteResult } from '../../core/planner/types.ts';

const whole = new Intl.NumberFormat('en', { maximumFractionDigits: 0 });
const twoPlaces = new Intl.NumberFormat('en', { maximumFractionDigits: 2 });
const threeFigures = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });
const fourFigures = new Intl.NumberFormat('en', { maximumSignificantDigits: 4 });
const moment = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export const ALGORITHM_NAMES: Record<Algorithm, string> = {
  auto: 'Auto',
  astar: 'A*',
  dijkstra: 'Dijkstra',
  jps: 'JPS',
  hpa: 'HPA*',
  bfs: 'Breadth first',
  dfs: 'Depth first',
};

export const STATUS_NAMES: Record<RouteResult['status'], string> = {
  found: 'Found',
  unreachable: 'No route',
  'blocked-start': 'Start blocked',
  'blocked-goal': 'Goal blocked',
  'blocked-via': 'Waypoint blocked',
  outside: 'Outside the map',
};

export function figure(value: number): string {
  const size = Math.abs(value);
  return (size < 1 ? threeFigures : size < 10_000 ? twoPlaces : whole).format(value);
}

export function count(amount: number, noun: string): string {
  return `${whole.format(amount)} ${noun}${amount === 1 ? '' : 's'}`;
}

export function distance(metres: number): string {
  // Beside a cost of 1,202, a length of 1.171 km would read as a thousand times more.
  if (metres >= 10_000 || (metres > 0 && metres % 1000 === 0)) return `${fourFigures.format(metres / 1000)} km`;
  if (metres > 0 && metres < 0.01) return `${fourFigures.format(metres * 1000)} mm`;
  if (metres > 0 && metres < 1) return `${fourFigures.format(metres * 100)} cm`;
  return `${fourFigures.format(metres)} m`;
}

export function duration(ms: number): string {
  return ms < 1000 ? `${(ms < 1 ? twoPlaces : threeFigures).format(ms)} ms` : `${threeFigures.format(ms / 1000)} s`;
}

export function percent(share: number): string {
  return `${twoPlaces.format(100 * share)}%`;
}

export function cell([x, y]: Point): string {
  return `${x}, ${y}`;
}

export function cells({ width, height }: Size): string {
  return `${whole.format(width)} × ${whole.format(height)} cells`;
}

export function extent({ width, height }: Size, cellSize: number): string {
  return `${distance(width * cellSize)} × ${distance(height * cellSize)}`;
}

export function when(time: number): string {
  return moment.format(time);
}
