import { heatGrid } from '../../../core/analysis/heat.ts';
import { bestOrder } from '../../../core/analysis/stop-order.ts';
import type { Point } from '../../../core/map/geometry.ts';
import type { GridMap } from '../../../core/map/grid-map.ts';
import type { Grid } from '../../../core/map/grid.ts';
import type { Rules } from '../../../core/map/schema.ts';
import type { CostMatrix } from '../../../core/planner/types.ts';
import type { Task } from '../../../core/task.ts';
import { TilePyramid } from '../../../core/view/pyramid.ts';
import type { Download, Tile } from '../../service/api.ts';
import { downloadOf } from '../../operations/download.ts';
import { tileAt, type TileAddress } from '../../operations/tiles.ts';
import { ALREADY_LOADED, packGrid, unpackGrid, type GridMessage } from '../grid-message.ts';
import { sameGround } from '../sameness.ts';
import type { Workbench } from '../workbench.ts';

interface Regions {
  readonly question: string;
  readonly map: GridMap;
  readonly grid: Grid;
  readonly levels: number;
  readonly pyramid: TilePyramid;
}

/** A planner works out regions as they are looked at, so their tiles are made where it lives. */
const shownRegions = new WeakMap<Workbench, Regions>();

export const ANALYSIS_JOBS = {
  order: ({ costs, roundTrip }: Pick<CostMatrix, 'costs'> & { roundTrip: boolean }): ReturnType<typeof bestOrder> =>
    bestOrder(costs, roundTrip),

  heat(routes: readonly (readonly Point[])[], _task: Task, { map }: Workbench): { grid: GridMessage; levels: number } {
    const { grid, levels } = heatGrid(map.grid, routes);
    return { grid: packGrid(grid), levels };
  },

  regions(
    { rules, of, tiles }: { rules: Rules; of?: Point; tiles: readonly TileAddress[] },
    task: Task,
    bench: Workbench,
  ): { levels: number; tiles: Tile[] } {
    const planner = bench.planner(rules);
    const question = JSON.stringify([rules, of]);
    let regions = shownRegions.get(bench);
    if (regions?.question !== question || !sameGround(regions.map, bench.map)) {
      regions = { ...planner.regions(of, task), question, map: bench.map, pyramid: new TilePyramid('layer') };
      shownRegions.set(bench, regions);
    }
    const { grid, levels, pyramid } = regions;
    return { levels, tiles: tiles.map((address) => tileAt(pyramid, grid, address)) };
  },

  async exportReach(
    reach: { name: string; grid: GridMessage; maxCost: number; bands: number; format: 'csv' | 'geojson' },
    task: Task,
    { map }: Workbench,
  ): Promise<Download> {
    const { writeReach } = await import('../../../core/formats/reach.ts');
    const parts = writeReach(map, unpackGrid(reach.grid, ALREADY_LOADED), reach.maxCost, reach.bands, reach.format);
    return downloadOf({ files: [{ name: reach.name, parts }], notes: [] }, task);
  },
};
