// Files for the host to save. Writers are loaded on first use, so that the app starts without them.
import { InputError } from '../../../core/errors.ts';
import type { NamedRoute } from '../../../core/formats/routes.ts';
import type { TableFormat } from '../../../core/formats/schema.ts';
import { profileOf, stopsOf } from '../../../core/map/grid-map.ts';
import { fileNameOf, MAP_FILE_EXTENSION } from '../../files/names.ts';
import { singleDownload } from '../../operations/download.ts';
import { costMatrix } from '../../operations/matrix.ts';
import { fileBytes, wholeContent } from '../../store/create.ts';
import { packGrid } from '../../workers/grid-message.ts';
import type { Watch } from '../../workers/watch.ts';
import type { Api, Download } from '../api.ts';
import type { Session } from '../session/session.ts';
import type { Sessions } from '../session/sessions.ts';
import { plan } from './planning.ts';

type ExportingCalls = Pick<
  Api,
  'exportRoutes' | 'exportMap' | 'exportMatrix' | 'exportBatch' | 'exportReach' | 'saveCopy'
>;

const TABLE_EXTENSIONS: Record<TableFormat, string> = {
  csv: '.csv',
  spreadsheet: '.csv',
  json: '.json',
  jsonl: '.jsonl',
};

export function exportingCalls(sessions: Sessions): ExportingCalls {
  const exporting = (
    call: { map: string; job?: string },
    work: (session: Session, name: string, watch: Watch) => Promise<Download>,
  ): Promise<Download> =>
    sessions.run(call, 'Exporting', (session, watch) => work(session, fileNameOf(session.map.name), watch));

  return {
    exportRoutes: ({ routes: ids, format, ...call }) =>
      exporting(call, async (session, name, watch) => {
        const { map } = session;
        const routes = await Promise.all(ids.map((id) => planSaved(session, id, watch)));
        const { writeRoutes, ROUTE_EXTENSIONS } = await import('../../../core/formats/routes.ts');
        const stem = routes.length === 1 ? fileNameOf(routes[0].name) : `${name} routes`;
        return singleDownload(stem + ROUTE_EXTENSIONS[format], [await writeRoutes(map, routes, format)]);
      }),

    exportMap: ({ format, ...call }) =>
      exporting(call, async (session, name, watch) => {
        const crew = session.crew('chores');
        const { MAP_EXTENSIONS } = await import('../../../core/formats/maps.ts');
        return crew.run('map.export', { name: name + MAP_EXTENSIONS[format], format }, watch);
      }),

    exportMatrix: ({ rules, format, ...call }) =>
      exporting(call, async (session, name, watch) => {
        const { places } = session.map;
        const [names, points] = [places.map((place) => place.name), places.map(({ at }) => at)];
        const matrix = await costMatrix(session.crew('bulk'), rules, points, {}, watch);
        const { writeMatrix } = await import('../../../core/formats/tables.ts');
        return singleDownload(`${name} matrix${TABLE_EXTENSIONS[format]}`, [writeMatrix(names, matrix, format)]);
      }),

    exportBatch: ({ batch, format, ...call }) =>
      exporting(call, async (session, name) => {
        const { batchWriter } = await import('../../../core/formats/tables.ts');
        const writer = batchWriter(format);
        const rows = session.findings.batches.get(batch).map((row, index) => writer.row(row, row.result, index));
        return singleDownload(`${name} batch${TABLE_EXTENSIONS[format]}`, [writer.header, ...rows, writer.footer]);
      }),

    exportReach: ({ layer, format, ...call }) =>
      exporting(call, (session, name, watch) => {
        const { reach } = session.findings.layers.get(layer);
        if (!reach) throw new InputError('that layer shows no reach');
        const job = { ...reach, grid: packGrid(reach.grid), name: `${name} reach.${format}`, format };
        return session.crew('chores').run('analysis.exportReach', job, watch);
      }),

    saveCopy: ({ history, ...call }) =>
      exporting(call, async (session, name, watch) => {
        const bytes = history
          ? fileBytes(wholeContent(session.file))
          : await session.crew('chores').run('map.copy', null, watch);
        return { files: [{ name: name + MAP_FILE_EXTENSION, bytes }], notes: [] };
      }),
  };
}

async function planSaved(session: Session, id: string, watch: Watch): Promise<NamedRoute> {
  const { map } = session;
  const route = map.routes.find((saved) => saved.id === id);
  if (!route) throw new InputError('that route is no longer on the map');
  const stops = stopsOf(map, route).map(({ at }) => at);
  if (stops.length < 2) throw new InputError(`the route "${route.name}" needs a start and a goal`);
  const { rules } = profileOf(map, route.profile);
  const { result, account } = await plan(session, { rules, stops, search: route.search, route: id }, watch);
  return { name: route.name, result, account };
}
