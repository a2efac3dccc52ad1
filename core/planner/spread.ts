// Questions that one search outwards from a cell answers for many goals.
import { CHUNK_BITS, CHUNK_MASK } from '../map/chunk.ts';
import type { Point } from '../map/geometry.ts';
import { GridDraft } from '../map/grid-draft.ts';
import { Grid } from '../map/grid.ts';
import { TOLERANCE } from '../rules/cost-field.ts';
import { PAGE_CELLS } from '../search/layout.ts';
import type { Watch } from '../search/watch.ts';
import type { Engine } from './engine.ts';

const floodOf = ({ field, cells, headings }: Engine): Engine['cells'] | Engine['headings'] =>
  field.rules.turnCost > 0 ? headings : cells;

/** The targets must all be connected to `from`. */
export function costsBySpreading(engine: Engine, from: Point, targets: readonly Point[], watch: Watch): number[] {
  const flood = floodOf(engine);
  flood.beginFlood(from);
  return targets.map((target) => {
    flood.spread(watch, Infinity, target);
    return flood.costOf(engine.cells.space.visitedNodeAt(target[0], target[1]));
  });
}

/** Marks each cell within `maxCost` of `from` with its band, from 1. */
export function reachBands(
  engine: Engine,
  from: Point,
  maxCost: number,
  bands: number,
  watch: Watch,
): { grid: Grid; cells: number } {
  const empty = new Grid(engine.field.grid);
  if (engine.field.costAt(from[0], from[1]) === Infinity) return { grid: empty, cells: 0 };
  const limit = maxCost * (1 + TOLERANCE);
  const flood = floodOf(engine);
  flood.beginFlood(from);
  flood.spread(watch, limit);

  const { space } = engine.cells;
  const draft = new GridDraft(empty);
  let cells = 0;
  for (let first = 0; first < space.pages.size * PAGE_CELLS; first += PAGE_CELLS) {
    watch.task.checkpoint();
    const chunk = draft.cellsOf((space.yOf(first) >> CHUNK_BITS) * empty.columns + (space.xOf(first) >> CHUNK_BITS));
    for (let node = first; node < first + PAGE_CELLS; node++) {
      const cost = flood.costOf(node);
      if (cost > limit || cost === Infinity) continue;
      const band = Math.max(1, Math.ceil((bands * cost) / limit) || 0);
      chunk[((space.yOf(node) & CHUNK_MASK) << CHUNK_BITS) | (space.xOf(node) & CHUNK_MASK)] = Math.min(bands, band);
      cells++;
    }
  }
  return { grid: draft.finish(), cells };
}
