// What is made of many routes, or of all that lie around a point.
import { basename } from 'node:path';
import { InputError } from '../../../core/errors.ts';
import type { GridMap } from '../../../core/map/grid-map.ts';
import type { Grid } from '../../../core/map/grid.ts';
import { TilePyramid } from '../../../core/view/pyramid.ts';
import { readParts } from '../../files/source.ts';
import { routeBatch } from '../../operations/batch.ts';
import { costMatrix, isProvenOrder } from '../../operations/matrix.ts';
import { makeTiles, tileAt, type TileAddress } from '../../operations/tiles.ts';
import { ALREADY_LOADED, unpackGrid } from '../../workers/grid-message.ts';
import type { Pair } from '../../workers/jobs/search.ts';
import type { Api, BatchRow, Tile } from '../api.ts';
import type { LayerSource } from '../session/findings.ts';
import type { Sessions } from '../session/sessions.ts';

type AnalysisCalls = Pick<Api, 'matrix' | 'orderStops' | 'reach' | 'regions' | 'batch' | 'releaseLayer'>;

/** The app shows every row. The command line streams them, and has no limit. */
const MAX_BATCH_ROWS = 100_000;

export function analysisCalls(sessions: Sessions): AnalysisCalls {
  return {
    matrix: ({ rules, points, ...call }) =>
      sessions.run(call, 'Working out costs', (session, watch) =>
        costMatrix(session.crew('bulk'), rules, points, {}, watch),
      ),

    orderStops: ({ rules, stops, roundTrip, ...call }) =>
      sessions.run(call, 'Ordering stops', async (session, watch) => {
        const crew = session.crew('bulk');
        const matrix = await costMatrix(crew, rules, stops, {}, watch);
        const best = await crew.run('analysis.order', { costs: matrix.costs, roundTrip }, watch);
        return best && { ...best, optimal: isProvenOrder(best, matrix, rules) };
      }),

    reach: ({ rules, from, maxCost, bands, ...call }) =>
      sessions.run(call, 'Working out the reach', async (session, watch) => {
        const { revision } = session.file;
        const found = await session.crew('chores').run('search.reach', { rules, from, maxCost, bands }, watch);
        const grid = unpackGrid(found.grid, ALREADY_LOADED);
        const id = session.findings.layers.add({ ...layerOf(grid), reach: { grid, maxCost, bands } });
        return { id, revision, levels: bands, cells: found.cells };
      }),

    regions: ({ rules, of, ...call }) =>
      sessions.run(call, 'Finding regions', async (session, watch) => {
        const { revision } = session.file;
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
      sessions.run(call, 'Planning the batch', async (session, watch) => {
        const { revision } = session.file;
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
