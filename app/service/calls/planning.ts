// Routes, and the analyses that are made of them.
import { basename } from 'node:path';
import { InputError } from '../../../core/errors.ts';
import type { GridMap } from '../../../core/map/grid-map.ts';
import type { Grid } from '../../../core/map/grid.ts';
import { TilePyramid } from '../../../core/view/pyramid.ts';
import { readParts } from '../../files/source.ts';
import { costMatrix } from '../../operations/matrix.ts';
import { makeTiles, tileAt, type TileAddress } from '../../operations/tiles.ts';
import { ALREADY_LOADED, unpackGrid } from '../../workers/grid-message.ts';
import type { Pair } from '../../workers/jobs/search.ts';
import type { Watch } from '../../workers/watch.ts';
import type { Api, Arguments, BatchRow, PlannedRoute, Tile } from '../api.ts';
import { routeBatch } from '../batch.ts';
import type { Context } from '../context.ts';
import { prepare } from '../prepare.ts';
import type { LayerSource } from '../session/findings.ts';
import { questionOf } from '../session/route-shapes.ts';
import type { Session } from '../session/session.ts';
import type { Sessions } from '../session/sessions.ts';

type PlanningCalls = Pick<
  Api,
  | 'plan'
  | 'compare'
  | 'prepare'
  | 'clusterCounts'
  | 'matrix'
  | 'orderStops'
  | 'reach'
  | 'regions'
  | 'batch'
  | 'releaseLayer'
>;

/** The app shows every row. The command line streams them, and has no limit. */
const MAX_BATCH_ROWS = 100_000;

export function planningCalls({ activities }: Context, sessions: Sessions): PlanningCalls {
  const watched = <Result>(
    { map, job }: { map: string; job?: string },
    label: string,
    work: (session: Session, watch: Watch, revision: number) => Promise<Result>,
  ): Promise<Result> =>
    activities.run(job, label, (watch) => {
      const session = sessions.get(map);
      return work(session, watch, session.file.revision);
    });

  return {
    plan: (args) => watched(args, 'Planning', (session, watch) => plan(session, args, watch)),

    compare: ({ rules, stops, ...call }) =>
      watched(call, 'Comparing algorithms', async (session, watch, revision) => {
        const { rows, note } = await session.crew('chores').run('search.compare', { rules, stops }, watch);
        return { rows: rows.map((row) => ({ ...row, revision })), note };
      }),

    prepare: ({ rules, algorithm, ...call }) =>
      watched(call, 'Preparing', (session, watch) => prepare(session.crew('bulk'), rules, algorithm, watch)),

    clusterCounts: async ({ map }) => sessions.get(map).shared.counts,

    matrix: ({ rules, points, ...call }) =>
      watched(call, 'Working out costs', (session, watch) =>
        costMatrix(session.crew('bulk'), rules, points, {}, watch),
      ),

    orderStops: ({ rules, stops, roundTrip, ...call }) =>
      watched(call, 'Ordering stops', async (session, watch) => {
        const crew = session.crew('bulk');
        const { costs, optimal } = await costMatrix(crew, rules, stops, {}, watch);
        const best = await crew.run('analysis.order', { costs, roundTrip }, watch);
        return best && { ...best, optimal: best.optimal && optimal };
      }),

    reach: ({ rules, from, maxCost, bands, ...call }) =>
      watched(call, 'Working out the reach', async (session, watch, revision) => {
        const found = await session.crew('chores').run('search.reach', { rules, from, maxCost, bands }, watch);
        const grid = unpackGrid(found.grid, ALREADY_LOADED);
        const id = session.findings.layers.add({ ...layerOf(grid), reach: { grid, maxCost, bands } });
        return { id, revision, levels: bands, cells: found.cells };
      }),

    regions: ({ rules, of, ...call }) =>
      watched(call, 'Finding regions', async (session, watch, revision) => {
        const crew = session.crew('chores');
        const { levels } = await crew.run('analysis.regions', { rules, of, tiles: [] }, watch);
        // One request at a time, so that all go to the thread that knows the regions already.
        let turn: Promise<unknown> = Promise.resolve();
        const tiles = async (addresses: readonly TileAddress[]): Promise<Tile[]> => {
          const answer = turn.then(() => crew.run('analysis.regions', { rules, of, tiles: addresses }));
          turn = answer.catch(() => {});
          return (await answer).tiles;
        };
        return { id: session.findings.layers.add({ tiles }), revision, levels };
      }),

    batch: ({ rules, search, queries, ...call }) =>
      watched(call, 'Planning the batch', async (session, watch, revision) => {
        const crew = session.crew('bulk');
        const pairs = await readPairs(queries, session.map);
        const rows: BatchRow[] = [];
        for await (const block of routeBatch(crew, rules, search, [pairs], watch)) {
          rows.push(...block);
          watch.progress?.(rows.length / pairs.length);
        }
        const lines = rows.map(({ result }) => result.points);
        const { grid, levels } = await crew.run('analysis.heat', lines, { signal: watch.signal });
        const { layers, batches } = session.findings;
        const heat = { id: layers.add(layerOf(unpackGrid(grid, ALREADY_LOADED))), revision, levels };
        return { id: batches.add(rows), rows, heat };
      }),

    releaseLayer: async ({ map, layer }) => sessions.get(map).findings.layers.release(layer),
  };
}

export async function plan(
  session: Session,
  { rules, stops, search, quick, trace, route }: Omit<Arguments<'plan'>, 'map'>,
  watch: Watch,
): Promise<PlannedRoute> {
  const { revision } = session.file;
  const question = questionOf(stops, search);
  const keep = route === undefined ? undefined : session.shapes.get(route, question);
  session.upkeep.want(rules);
  const query = { ...search, stops, trace, keep };
  const { result, account } = await session.crew('routes').run('search.plan', { rules, query, quick }, watch);
  const settled = !quick && revision === session.file.revision && result.status === 'found';
  if (route !== undefined && settled) session.shapes.set(route, { question, points: result.points });
  return { revision, result, account };
}

function layerOf(grid: Grid): LayerSource {
  const pyramid = new TilePyramid('layer');
  return { tiles: (addresses) => makeTiles(addresses, (address) => tileAt(pyramid, grid, address)) };
}

async function readPairs(path: string, map: GridMap): Promise<Pair[]> {
  const { readQueries } = await import('../../../core/formats/tables.ts');
  const pairs: Pair[] = [];
  for await (const block of readQueries(basename(path), readParts(path), map)) {
    for (const pair of block) pairs.push(pair);
    if (pairs.length > MAX_BATCH_ROWS) {
      throw new InputError(
        `${basename(path)}: the app takes at most ${MAX_BATCH_ROWS} pairs; use gridway batch for more`,
      );
    }
  }
  return pairs;
}
