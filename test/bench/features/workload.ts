// What both hosts are put through.
import type { Point } from '../../../core/map/geometry.ts';

/** One city's worth of inputs, as `set-up.ts` leaves them. */
export interface Workload {
  readonly folder: string;
  readonly side: number;
  /** A `.gridway` file with a place on Earth, `points` as its places, and a saved route between the first two. */
  readonly city: string;
  /** Connected under every rule below. The first two are the farthest apart. */
  readonly points: Point[];
  /** A CSV of every pair of the points. */
  readonly queries: string;
  /** A file of about the city's size in every format that can be imported, by format. */
  readonly sources: Record<string, string>;
}

export const ALGORITHMS = ['auto', 'astar', 'dijkstra', 'jps', 'hpa', 'bfs', 'dfs'] as const;
export const GENERATORS = ['city', 'maze', 'rooms', 'noise'] as const;
export const MAP_FORMATS = ['map', 'text', 'csv', 'png', 'ros', 'tmx', 'tmj'] as const;
export const ROUTE_FORMATS = ['json', 'csv', 'spreadsheet', 'geojson', 'gpx'] as const;
export const REACH_FORMATS = ['csv', 'geojson'] as const;

export const RULE_CHANGES = {
  'default rules': {},
  '4 neighbours': { neighbours: 4 },
  '16 neighbours': { neighbours: 16 },
  '32 neighbours': { neighbours: 32 },
  'one corner': { corners: 'one' },
  'cut corners': { corners: 'always' },
  'turn cost': { turnCost: 10 },
  clearance: { clearance: 2 },
} as const;
