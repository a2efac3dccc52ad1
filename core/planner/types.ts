import type { Point, Rect } from '../map/geometry.ts';
import type { Algorithm, SearchOptions } from '../map/schema.ts';

export interface RouteQuery extends SearchOptions {
  /** The start, any waypoints, the goal. */
  readonly stops: readonly Point[];
  /** Give every step in `points`. */
  readonly cells?: boolean;
  /** Record the search in `trace`. */
  readonly trace?: boolean;
  /** An earlier answer's `points`, given back if they are still as cheap as the best. */
  readonly keep?: readonly Point[];
}

export interface SearchStats {
  readonly expanded: number;
  readonly searchMs: number;
  /** Time spent, apart from `searchMs`, loading or building what queries share. */
  readonly loadMs?: number;
}

/** Coordinates are packed as x, y, x, y. */
export interface SearchTrace {
  /** Cells in the order of expansion: jump points, for JPS. */
  readonly expanded: Int32Array;
  /** More was expanded than is recorded. */
  readonly truncated: boolean;
  /** For HPA*: the clusters that the abstract search opened, their entrances, and the route through them. */
  readonly clusters: readonly Rect[];
  readonly entrances: Int32Array;
  readonly abstractRoute: readonly Point[];
}

interface Answer {
  /** True only when it is proven that no route is cheaper, or that none exists. */
  readonly optimal: boolean;
  /** The algorithm that ran, which may not be the one asked for. */
  readonly algorithm: Exclude<Algorithm, 'auto'>;
  /** Why another algorithm ran, or why the route is not proven cheapest. */
  readonly note?: string;
  readonly stats: SearchStats;
  readonly trace?: SearchTrace;
}

export interface FoundRoute extends Answer {
  readonly status: 'found';
  readonly cost: number;
  /** In metres. */
  readonly length: number;
  readonly turns: number;
  /** The start, every turn, every waypoint and the goal. */
  readonly points: readonly Point[];
}

export interface NoRoute extends Answer {
  readonly status: 'unreachable' | 'blocked-start' | 'blocked-goal' | 'blocked-via' | 'outside';
  readonly cost: null;
  readonly length: null;
  readonly turns: null;
  readonly points: readonly [];
  /** For `blocked-via`: which waypoint, from 0. */
  readonly index?: number;
  /** For a blocked stop: the nearest free cell, if one is near. */
  readonly nearestFree?: Point;
}

export type RouteResult = FoundRoute | NoRoute;

/** Where a route's length and cost went. The parts add up to the whole. */
export interface RouteAccount {
  readonly terrains: readonly {
    readonly name: string;
    readonly colour: string;
    readonly length: number;
    readonly cost: number;
  }[];
  readonly turnCost: number;
  /** Length and cost so far, at each of the route's points. */
  readonly running: readonly { readonly length: number; readonly cost: number }[];
}

export interface CostMatrix {
  /** `costs[from][to]`; null is no route. */
  readonly costs: (number | null)[][];
  readonly optimal: boolean;
}

/** Keeps what a planner prepares. Entries are named by content, so losing one costs only time. */
export interface PreparedCache {
  /** The bytes start on a multiple of 8. An entry that is damaged must read as missing. */
  get(key: string): Uint8Array | undefined;
  put(key: string, bytes: Uint8Array): void;
  /** Like `get`, without reading the bytes. */
  has(key: string): boolean;
}

/** A piece of preparation. It is plain data, so any thread's planner for the same map and rules can do it. */
export type PreparationJob =
  | { readonly kind: 'block'; readonly level: number; readonly column: number; readonly row: number }
  | { readonly kind: 'hpa-landmarks' | 'exact-aid' };

/** Smallest clusters since the planner was made: searched out anew, and taken from the cache. */
export interface ClusterCounts {
  readonly built: number;
  readonly loaded: number;
}
