// Questions that one search outwards from a cell answers for many goals.
import { CHUNK_BITS, CHUNK_MASK } from '../map/chunk.ts';
import type { Point } from '../map/geometry.ts';
import { GridDraft } from '../map/grid-draft.ts';
import { Grid } from '../map/grid.ts';
import type { SearchOptions } from '../map/schema.ts';
import { TOLERANCE } from '../rules/cost-field.ts';
import { PAGE_CELLS } from '../search/layout.ts';
import { obstacleToJumping } from '../search/jump/search.ts';
import type { SearchWatch } from '../search/watch.ts';
import type { Engine } from './engine.ts';

const floodOf = ({ field, cells, headings }: Engine): Engine['cells'] | Engine['headings'] =>
  field.rules.turnCost > 0 ? headings : cells;

/** How many routes take as long as one flood of the map: with landmarks, and without. */
const [AIDED_ROUTES_A_FLOOD, ROUTES_A_FLOOD] = [12, 2];

/** Whether one flood gives what a search for each of the targets would, and sooner. */
export function floodPays({ field, aids }: Engine, search: SearchOptions, targets: number): boolean {
  const { algorithm = 'auto', weight = 1, smooth } = search;
  if (weight !== 1 || smooth || !['auto', 'astar', 'dijkstra', 'jps'].includes(algorithm)) return false;
  if ((algorithm === 'auto' || algorithm === 'jps') && !obstacleToJumping(field)) return false;
  const isAided = algorithm === 'auto' && field.moves.length <= 8 && aids.cellLandmarks() !== undefined;
  return targets > (isAided ? AIDED_ROUTES_A_FLOOD : ROUTES_A_FLOOD);
}

/** The targets must all be connected to `from`. */
export function costsBySpreading(engine: Engine, from: Point, targets: readonly Point[], watch: SearchWatch): number[] {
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
  watch: SearchWatch,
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
