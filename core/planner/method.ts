import type { Placed } from '../hierarchy/abstract-search.ts';
import { stitch } from '../hierarchy/stitch.ts';
import type { Point } from '../map/geometry.ts';
import type { Algorithm } from '../map/schema.ts';
import { seededRandom } from '../random.ts';
import type { CellLandmarks } from '../search/cell-landmarks.ts';
import { obstacleToJumping } from '../search/jump/search.ts';
import type { Leg } from '../search/leg.ts';
import type { SearchWatch } from '../search/watch.ts';
import type { Engine } from './engine.ts';
import { searchLegs, type Lines } from './legs.ts';
import { refine } from './refine.ts';
import type { RouteQuery } from './types.ts';

/** How to search, once the query's options have been weighed against the rules. */
export interface Method {
  readonly algorithm: Exclude<Algorithm, 'auto'>;
  readonly weight: number;
  readonly landmarks: CellLandmarks | undefined;
  readonly random: (() => number) | undefined;
  readonly runsAhead: boolean;
  /** Why it is not what was asked for. */
  readonly note: string | undefined;
}

export interface Finding extends Lines {
  /** Of HPA*, if the watch records. */
  readonly opened?: readonly Placed[];
  readonly abstractRoute?: readonly Point[];
}

export function chooseMethod({ field, aids }: Engine, query: RouteQuery): Method {
  const { algorithm: asked = 'auto', seed } = query;
  const obstacle = obstacleToJumping(field) ?? (seed === undefined ? undefined : 'cannot choose among equal routes');
  return {
    algorithm: asked === 'auto' || asked === 'jps' ? (obstacle ? 'astar' : 'jps') : asked,
    weight: asked === 'dijkstra' ? 0 : asked === 'astar' ? (query.weight ?? 1) : 1,
    landmarks: asked === 'auto' ? aids.cellLandmarks() : undefined,
    random: seed === undefined ? undefined : seededRandom(seed),
    runsAhead: asked === 'auto' || asked === 'hpa',
    note: asked === 'jps' && obstacle ? `JPS ${obstacle}, so A* ran.` : undefined,
  };
}

/** Finds the way through stops that are all connected, and of which no two in a row are the same. */
export function runMethod(engine: Engine, stops: readonly Point[], method: Method, watch: SearchWatch): Finding {
  const { algorithm, weight, landmarks, random, runsAhead } = method;
  const legs: Leg[] = [];
  for (let i = 1; i < stops.length; i++) {
    legs.push({ from: stops[i - 1], to: stops[i], watch, weight, landmarks, random, runsAhead, corridor: undefined });
  }
  if (algorithm !== 'hpa') return searchLegs(engine, legs, algorithm);

  const { hierarchy, router, aids } = engine;
  let opened: Placed[] = [];
  const stitched = legs.map(({ from, to }) => {
    const visits = router.route(from, to, aids.entranceLandmarks(), watch);
    opened = opened.concat(router.opened);
    return stitch(hierarchy, from, to, visits);
  });
  const abstractRoute = watch.records ? stitched.flat().flatMap(({ points }) => points) : [];
  // Straightening may leave the band, and so cost less than the search in it found.
  return { lines: refine(engine, legs, stitched), cost: undefined, opened, abstractRoute };
}
