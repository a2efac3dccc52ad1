import type { Point } from '../map/geometry.ts';
import { extendLine } from '../rules/line-cost.ts';
import { PairIndex } from '../search/pair-index.ts';
import { PAGE_BITS } from '../search/terrain-pages.ts';
import type { Visit } from './abstract-search.ts';
import { NO_ENTRANCE } from './cluster.ts';
import type { Hierarchy } from './hierarchy.ts';
import { entranceCell } from './hpa.ts';
import type { Watch } from '../search/watch.ts';

/** An abstract route as cells: the clusters' cached paths, joined end to end. */
export function stitch(hierarchy: Hierarchy, from: Point, to: Point, visits: readonly Visit[], watch: Watch): Point[] {
  const points = [from];
  for (const { placed, entry, exit } of visits) {
    const first = entry === NO_ENTRANCE ? from : entranceCell(placed, entry);
    const last = exit === NO_ENTRANCE ? to : entranceCell(placed, exit);
    const between =
      entry === NO_ENTRANCE || exit === NO_ENTRANCE
        ? hierarchy.floodPage(first, placed, watch).pathTo(last)
        : placed.cluster.turnsBetween(entry, exit).map(([x, y]): Point => [placed.left + x, placed.top + y]);
    for (const point of [first, ...between, last]) extendLine(points, point);
  }
  return points;
}

/** The pages that an abstract route visits, and those within `margin` cells of where it turns or changes page. */
export function corridorAround(visits: readonly Visit[], points: readonly Point[], margin: number): PairIndex {
  const pages = new PairIndex();
  const addAround = ([x, y]: Point): void => {
    for (let row = (y - margin) >> PAGE_BITS; row <= (y + margin) >> PAGE_BITS; row++) {
      for (let column = (x - margin) >> PAGE_BITS; column <= (x + margin) >> PAGE_BITS; column++)
        pages.add(column, row);
    }
  };
  for (const { placed, exit } of visits) if (exit !== NO_ENTRANCE) addAround(entranceCell(placed, exit));
  points.forEach(addAround);
  return pages;
}
