import { BlockTree } from '../hierarchy/block-tree.ts';
import { Hierarchy } from '../hierarchy/hierarchy.ts';
import { AbstractRouter } from '../hierarchy/abstract-router.ts';
import { Regions } from '../hierarchy/regions.ts';
import { LoadClock } from '../load-clock.ts';
import { widened } from '../map/geometry.ts';
import type { Grid } from '../map/grid.ts';
import type { Rules } from '../map/schema.ts';
import { CostField, type RoutableMap } from '../rules/cost-field.ts';
import { lineCost } from '../rules/line-cost.ts';
import { CellSearch } from '../search/cell-search.ts';
import { HeadingSearch } from '../search/heading-search.ts';
import { JumpSearch } from '../search/jump/search.ts';
import { SearchSpace } from '../search/search-space.ts';
import { Straightener } from '../search/straightener.ts';
import { Sweep } from '../search/sweep/sweep.ts';
import { TurningSweep } from '../search/sweep/turning-sweep.ts';
import { Aids } from './aids.ts';
import { listChanges } from './changes.ts';
import type { PreparedCache } from './types.ts';

/** The searches and what they search with, for one set of costs and one size of map, kept right through edits. */
export class Engine {
  readonly field: CostField;
  readonly budget: number;
  readonly clock = new LoadClock();
  readonly cells: CellSearch;
  readonly headings: HeadingSearch;
  readonly sweep: Sweep | TurningSweep;
  readonly straightener: Straightener;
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
    this.sweep = rules.turnCost > 0 ? new TurningSweep(this.field) : new Sweep(this.field);
    const runCost = (x: number, y: number, toX: number, toY: number): number =>
      this.field.costAt(toX, toY) < Infinity ? lineCost(this.field, [x, y], [toX, toY]) : Infinity;
    this.straightener = new Straightener({ runCost }, false);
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
    const changes = listChanges(this.field, before);
    if (changes.length === 0) return;
    const areas = changes.map(({ area }) => area);
    this.cells.space.terrain.forget(areas);
    this.#jumps?.forget(areas);
    // A cluster depends on the cells beside it too.
    const touched = new Set(areas.flatMap((area) => grid.chunksIn(widened(area, 1))));
    this.tree.forgetChunks(touched);
    this.aids.noteEdit(
      touched,
      changes.some(({ mayBeCheaper }) => mayBeCheaper),
    );
  }
}
