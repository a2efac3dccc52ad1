import { Building2, LayoutDashboard, Mountain, Waypoints } from 'lucide-preact';
import type { VNode } from 'preact';
import type { RecentMap } from '../../app/service/api.ts';
import { ActionButton } from '../actions/action-button.tsx';
import { GENERATORS } from '../dialogs/new-map.tsx';
import { service } from '../state/connection.ts';
import { openMapFile, switchMap } from '../state/maps.ts';
import { attempt } from '../state/notices.ts';
import { Callout } from '../ui/callout.tsx';
import { PictureFrame } from '../ui/picture.tsx';
import { useAnswer } from '../ui/use-answer.ts';
import { cells, when } from '../ui/words.ts';

const SAMPLE_ICONS = { city: Building2, maze: Waypoints, rooms: LayoutDashboard, noise: Mountain };

export function StartScreen(): VNode {
  const recent = useAnswer({ label: 'Listing maps', about: null }, () => service().recentMaps({}));
  return (
    <main class="start-screen">
      <div>
        <h1>Gridway</h1>
        <p class="lead">Draw a map or import one, and plan the cheapest routes across it.</p>
        <div class="button-row">
          <ActionButton primary id="file.new" />
          <ActionButton id="file.open" />
          <ActionButton id="file.import" />
          <ActionButton id="file.paste-text" />
        </div>
        <p class="hint">
          Or drop a file here: OpenStreetMap, GeoJSON, a picture, a ROS or Tiled map, a raster or a text map.
        </p>
        <h2>Samples</h2>
        <div class="gallery">
          {GENERATORS.map(([sample, name, hint]) => {
            const Icon = SAMPLE_ICONS[sample];
            const open = (): Promise<void> =>
              switchMap('Making the sample', (job) => service().createSample({ sample, job }));
            return (
              <button key={sample} type="button" class="card sample" onClick={() => attempt(open)}>
                <Icon size={20} />
                <strong>{name}</strong>
                <small>{hint}</small>
              </button>
            );
          })}
        </div>
        {Boolean(recent.value?.length) && <h2>Recent maps</h2>}
        {recent.error && <Callout problem>{recent.error}</Callout>}
        <div class="gallery">
          {recent.value?.map((map) => (
            <RecentCard key={map.path} map={map} />
          ))}
        </div>
      </div>
    </main>
  );
}

function RecentCard({ map }: { map: RecentMap }): VNode {
  return (
    <button type="button" class="card" title={map.path} onClick={() => attempt(() => openMapFile(map.path))}>
      <PictureFrame picture={map.thumbnail} label="Thumbnail" />
      <strong dir="auto">{map.name}</strong>
      <small>{cells(map)}</small>
      <small>{when(map.modified)}</small>
    </button>
  );
}
