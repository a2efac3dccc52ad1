import type { Point } from '../map/geometry.ts';
import type { CellLandmarks } from './cell-landmarks.ts';
import type { Corridor } from './corridor.ts';
import type { SearchWatch } from './watch.ts';

/** A search between two passable cells. */
export interface Leg {
  readonly from: Point;
  readonly to: Point;
  readonly watch: SearchWatch;
  /** Of the heuristic: 0 is Dijkstra's search, 1 (the default) is A*. */
  readonly weight?: number;
  readonly landmarks?: CellLandmarks;
  /** Lets the search follow straight runs out of turn. It is faster, but no longer A* as the textbooks have it. */
  readonly runsAhead?: boolean;
  readonly corridor?: Corridor;
  /** Gives numbers in [0, 1) to choose among equally cheap routes. */
  readonly random?: () => number;
}

export interface Path {
  /** The ends and the turns. */
  readonly points: Point[];
  readonly cost: number;
}
