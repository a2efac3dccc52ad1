import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { MapState } from '../../app/service/api.ts';
import type { MapFormat, RouteFormat } from '../../core/formats/schema.ts';
import { captureView } from '../canvas/snapshot.ts';
import { service } from '../state/connection.ts';
import { download, exportRoutes } from '../state/downloads.ts';
import { activeRouteId } from '../state/workspace.ts';
import { Callout } from '../ui/callout.tsx';
import { Choice, namedOptions, Select, type Options } from '../ui/choices.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Labelled } from '../ui/fields.tsx';

const ROUTE_FORMATS: Options<RouteFormat> = [
  ['csv', 'CSV', 'A row per point'],
  ['spreadsheet', 'Spreadsheet', 'CSV with decimal commas'],
  ['json', 'JSON', 'For programs'],
  ['geojson', 'GeoJSON', 'For GIS'],
  ['gpx', 'GPX', 'For GPS devices'],
];
const MAP_FORMATS: Options<MapFormat> = [
  ['map', 'Moving AI', 'A .map benchmark'],
  ['text', 'Text', 'A character per cell'],
  ['csv', 'CSV', 'A grid of values'],
  ['png', 'PNG', 'A pixel per cell'],
  ['ros', 'ROS', 'YAML and an image'],
  ['tmx', 'Tiled XML', 'A .tmx map'],
  ['tmj', 'Tiled JSON', 'A .tmj map'],
];
const SUBJECTS = [
  ['routes', 'Routes'],
  ['map', 'Map'],
  ['picture', 'Picture'],
] as const;

export function ExportDialog({ map }: { map: MapState }): VNode {
  const routes = map.routes.filter(({ stops }) => stops.length > 1);
  const [subject, setSubject] = useState<(typeof SUBJECTS)[number][0]>(routes.length > 0 ? 'routes' : 'map');
  const [only, setOnly] = useState(routes.find(({ id }) => id === activeRouteId.peek())?.id);
  const [routeFormat, setRouteFormat] = useState<RouteFormat>('csv');
  const [mapFormat, setMapFormat] = useState<MapFormat>('png');
  // GPX is in degrees.
  const routeFormats = ROUTE_FORMATS.filter(([format]) => format !== 'gpx' || map.world?.projection);
  const disabled = subject === 'routes' && routes.length === 0;

  function run(stop: AbortSignal): Promise<void> {
    if (subject === 'routes') {
      return exportRoutes(map.id, only ? [only] : routes.map(({ id }) => id), routeFormat, stop);
    }
    if (subject === 'map') return download((job) => service().exportMap({ map: map.id, format: mapFormat, job }), stop);
    const name = `${map.name.replaceAll(/[^\p{L}\p{M}\p{N} -]/gu, '_')} view.png`;
    return download(async () => ({ files: [{ name, bytes: await captureView() }], notes: [] }));
  }

  return (
    <Dialog title="Export" submit={{ label: 'Export', disabled, run }}>
      <Choice label="What to export" value={subject} options={SUBJECTS} onChange={setSubject} />
      <div class="stack steady">
        {disabled && <Callout>No route has a start and a goal yet.</Callout>}
        {subject === 'routes' && !disabled && (
          <>
            <Labelled text="Route">
              <Select<string | undefined>
                label="Route to export"
                value={only}
                options={[[undefined, 'All routes'], ...namedOptions(routes)]}
                onChange={setOnly}
              />
            </Labelled>
            <Choice look="cards" label="Format" value={routeFormat} options={routeFormats} onChange={setRouteFormat} />
          </>
        )}
        {subject === 'map' && (
          <Choice look="cards" label="Format" value={mapFormat} options={MAP_FORMATS} onChange={setMapFormat} />
        )}
        {subject === 'picture' && (
          <Callout>A PNG of the view as it is now, with its routes and a scale bar, for a report.</Callout>
        )}
      </div>
    </Dialog>
  );
}
