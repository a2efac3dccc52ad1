// A route's ends are rarely entrances. These join a cell to the abstract graph.
import type { Point } from '../map/geometry.ts';
import type { SearchWatch } from '../search/watch.ts';
import { coverOf, type AbstractSearch } from './abstract-search.ts';
import type { Hierarchy } from './hierarchy.ts';
import { CHUNK_LEVEL, PAGE_LEVEL, rectOf, squareAt } from './levels.ts';

/** The costs from a cell to the entrances of its page, and to `other`, by ways that stay in the page. */
export function leavePage(
  hierarchy: Hierarchy,
  from: Point,
  other: Point = from,
): { costs: Float32Array; toOther: number } {
  const page = squareAt(PAGE_LEVEL, from[0], from[1]);
  const { x: left, y: top } = rectOf(page);
  const cluster = hierarchy.clusterAt(PAGE_LEVEL, page.column, page.row)!;
  const { sheets } = hierarchy.sweepOf(page).from(from);
  const costs = new Float32Array(cluster.count);
  for (let n = 0; n < cluster.count; n++) costs[n] = sheets.costTo([left + cluster.x(n), top + cluster.y(n)]);
  return { costs, toOther: sheets.costTo(other) };
}

/** The same for the entrances of its chunk, given the costs to those of its page. */
export function leaveChunk(
  hierarchy: Hierarchy,
  search: AbstractSearch,
  from: Point,
  pageCosts: Float32Array,
  watch: SearchWatch,
): Float32Array {
  const chunk = squareAt(CHUNK_LEVEL, from[0], from[1]);
  const { x: left, y: top } = rectOf(chunk);
  const cluster = hierarchy.clusterAt(CHUNK_LEVEL, chunk.column, chunk.row)!;
  search.begin(coverOf(chunk, PAGE_LEVEL));
  search.startAmid(search.place(from[0], from[1])!, pageCosts);
  search.run(watch);
  const costs = new Float32Array(cluster.count);
  for (let n = 0; n < cluster.count; n++) {
    const inner = search.placeEntrance(left + cluster.x(n), top + cluster.y(n), cluster.dx(n), cluster.dy(n));
    costs[n] = search.costAt(inner.placed, inner.entrance);
  }
  return costs;
}
