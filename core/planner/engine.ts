import { BlockTree } from '../hierarchy/block-tree.ts';
import { Hierarchy } from '../hierarchy/hierarchy.ts';
import { AbstractRouter } from '../hierarchy/hpa.ts';
import { Regions } from '../hierarchy/regions.ts';
import { LoadClock } from '../load-clock.ts';
import type { Rect } from '../map/geometry.ts';
import type { Grid } from '../map/grid.ts';
import type { Rules } from '../map/schema.ts';
import { CostField, type RoutableMap } from '../rules/cost-field.ts';
import { CellSearch } from '../search/cell-search.ts';
import { HeadingSearch } from '../search/heading-search.ts';
import { JumpSearch } from '../search/jump-search.ts';
import { SearchSpace } from '../search/search-space.ts';
import { Sweep } from '../search/sweep.ts';
import { Aids } from './aids.ts';
import type { PreparedCache } from './types.ts';

/** A stroke changes a corner of a few chunks. Finding which corner spares the chunks beside them. */
const MAX_COMPARED_CHUNKS = 32;

/** The searches and what they search with, for one set of costs and one size of map, kept right through edits. */
export class Engine {
  readonly field: CostField;
  readonly budget: number;
  readonly clock = new LoadClock();
  readonly cells: CellSearch;
  readonly headings: HeadingSearch;
  readonly sweep: Sweep;
  readonly tree: BlockTree;
  readonly regions: Regions;
  readonly hierarchy: Hierarchy;
  readonly router: AbstractRouter;
  readonly aids: Aids;
  #jumps: JumpSearch | undefined;

  constructor(
    map: RoutableMap,
    rules: Rules,
    budget: number,
    cache: PreparedCache | undefined,
    counts: Hierarchy['counts'],
  ) {
    this.field = new CostField(map, rules);
    this.budget = budget;
    const space = new SearchSpace(this.field, budget);
    this.cells = new CellSearch(this.field, space);
    this.headings = new HeadingSearch(this.field, space);
    this.sweep = new Sweep(this.field);
    this.tree = new BlockTree(this.field, cache, this.clock);
    this.regions = new Regions(this.tree);
    this.hierarchy = new Hierarchy(this.tree, counts);
    this.router = new AbstractRouter(this.hierarchy);
    this.aids = new Aids(this.hierarchy, this.regions, this.cells);
  }

  get jumps(): JumpSearch {
    return (this.#jumps ??= new JumpSearch(this.field, this.budget, this.clock));
  }

  /** Forgets what depends on the chunks that differ. It is worked out again when a search needs it. */
  setGrid(grid: Grid): void {
    const before = this.field.grid;
    this.field.setGrid(grid);
    const changed = this.field.grid.changedChunks(before);
    if (changed.length === 0) return;
    const areas = changed.map((index) =>
      changed.length <= MAX_COMPARED_CHUNKS ? changedArea(before, this.field.grid, index) : before.chunkRect(index),
    );
    this.cells.space.terrain.forget(areas);
    this.#jumps?.tables.forget(areas);
    this.tree.forgetChunks(changed);
    this.aids.noteEdit(before, changed);
  }
}

function changedArea(before: Grid, after: Grid, chunk: number): Rect {
  const area = after.chunkRect(chunk);
  const [old, now] = [before.read(area), after.read(area)];
  let [left, top, right, bottom] = [area.width - 1, area.height - 1, 0, 0];
  for (let at = 0; at < now.length; at++) {
    if (old[at] === now[at]) continue;
    const x = at % area.width;
    bottom = (at - x) / area.width;
    top = Math.min(top, bottom);
    left = Math.min(left, x);
    right = Math.max(right, x);
  }
  return { x: area.x + left, y: area.y + top, width: right - left + 1, height: bottom - top + 1 };
}
