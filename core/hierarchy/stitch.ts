import type { Point } from '../map/geometry.ts';
import { extendLine } from '../rules/line-cost.ts';
import { turnOnOpenGround } from '../rules/moves.ts';
import type { Visit } from './abstract-search.ts';
import { NO_ENTRANCE } from './cluster.ts';
import type { Hierarchy } from './hierarchy.ts';
import { entranceCell } from './abstract-router.ts';
import { PAGE_LEVEL } from './levels.ts';

/** Part of a stitched route. It starts one move from where the part before ends. */
export interface Stretch {
  readonly points: Point[];
  /** It lies in open ground, where a closer search would gain next to nothing. */
  readonly isOpen: boolean;
}

/** An abstract route as cells: the clusters' cached paths, joined end to end. */
export function stitch(hierarchy: Hierarchy, from: Point, to: Point, visits: readonly Visit[]): Stretch[] {
  const stretches: Stretch[] = [];
  for (const { placed, entry, exit } of visits) {
    const isOpen = placed.level !== PAGE_LEVEL;
    const first = entry === NO_ENTRANCE ? from : entranceCell(placed, entry);
    const last = exit === NO_ENTRANCE ? to : entranceCell(placed, exit);
    let between: Point[];
    if (isOpen) between = [turnOnOpenGround(hierarchy.tree.field.moves, first, last)];
    else if (entry === NO_ENTRANCE || exit === NO_ENTRANCE)
      between = hierarchy.sweepOf(placed).from(first).pathTo(last);
    else between = placed.cluster.turnsBetween(entry, exit, placed.left, placed.top);
    if (stretches.at(-1)?.isOpen !== isOpen) stretches.push({ points: [], isOpen });
    const { points } = stretches[stretches.length - 1];
    extendLine(points, first);
    for (const point of between) extendLine(points, point);
    extendLine(points, last);
  }
  return stretches;
}
