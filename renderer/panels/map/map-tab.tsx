import type { VNode } from 'preact';
import type { MapState } from '../../../app/service/api.ts';
import { PointList } from './point-list.tsx';
import { TerrainPalette } from './terrain-palette.tsx';

export function MapTab({ map }: { map: MapState }): VNode {
  return (
    <div class="scrolling">
      <TerrainPalette map={map} />
      <PointList key={map.id} map={map} />
    </div>
  );
}
