// A route's ends are rarely entrances. These join a cell to the abstract graph.
import type { Point } from '../map/geometry.ts';
import type { Watch } from '../search/watch.ts';
import { coverOf, type AbstractSearch } from './abstract-search.ts';
import type { Hierarchy } from './hierarchy.ts';
import { CHUNK_LEVEL, PAGE_LEVEL, rectOf, squareAt } from './levels.ts';

export function costsToPageEntrances(hierarchy: Hierarchy, from: Point): number[] {
  const page = squareAt(PAGE_LEVEL, from[0], from[1]);
  const { x: left, y: top } = rectOf(page);
  const entrances = hierarchy.clusterAt(PAGE_LEVEL, page.column, page.row)!.entrances();
  const sweep = hierarchy.sweepOf(page).from(from);
  return entrances.map(({ x, y }) => sweep.costTo([left + x, top + y]));
}

/** By ways that stay in the chunk. */
export function costsToChunkEntrances(
  hierarchy: Hierarchy,
  search: AbstractSearch,
  from: Point,
  watch: Watch,
): number[] {
  const chunk = squareAt(CHUNK_LEVEL, from[0], from[1]);
  const { x: left, y: top } = rectOf(chunk);
  const costs = costsToPageEntrances(hierarchy, from);
  search.begin(coverOf(chunk, PAGE_LEVEL));
  search.startAmid(search.place(from[0], from[1])!, costs);
  search.run(watch);
  return hierarchy
    .clusterAt(CHUNK_LEVEL, chunk.column, chunk.row)!
    .entrances()
    .map(({ x, y, dx, dy }) => {
      const { placed, entrance } = search.placeEntrance(left + x, top + y, dx, dy);
      return search.costAt(placed, entrance);
    });
}
