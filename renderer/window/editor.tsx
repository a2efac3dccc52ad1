import type { VNode } from 'preact';
import type { MapState } from '../../app/service/api.ts';
import { BatchTable } from '../analysis/batch-table.tsx';
import { currentBatch } from '../analysis/batch.ts';
import { CompareTable } from '../analysis/compare-table.tsx';
import { LayerLegend } from '../analysis/layers.tsx';
import { MatrixTable } from '../analysis/matrix-table.tsx';
import { SearchPlayer } from '../analysis/search-player.tsx';
import { MapView } from '../canvas/map-view.tsx';
import { AnalyseTab } from '../panels/analyse-tab.tsx';
import { PointList } from '../panels/map/point-list.tsx';
import { TerrainPalette } from '../panels/map/terrain-palette.tsx';
import { RoutesTab } from '../panels/route/routes-tab.tsx';
import { RulesTab } from '../panels/rules-tab.tsx';
import { dockTable, panelsShown, sideTab, type SideTab } from '../state/layout.ts';
import { ToolOptions } from '../tools/tool-options.tsx';
import { Toolbar } from '../tools/toolbar.tsx';
import { Choice, type Options } from '../ui/choices.tsx';

const TABS: Options<SideTab> = [
  ['routes', 'Routes'],
  ['rules', 'Rules'],
  ['analyse', 'Analyse'],
];
const TAB_CONTENT = { routes: RoutesTab, rules: RulesTab, analyse: AnalyseTab };

export function Editor({ map }: { map: MapState }): VNode {
  const Tab = TAB_CONTENT[sideTab.value];
  return (
    <div class="editor">
      <Toolbar />
      {panelsShown.value && (
        <aside class="side left scrolling" aria-label="Terrain and points">
          <TerrainPalette map={map} />
          <PointList key={map.id} map={map} />
        </aside>
      )}
      <main class="middle">
        <ToolOptions />
        <div class="stage">
          <MapView />
          <LayerLegend key={map.id} map={map} />
        </div>
        <SearchPlayer />
        <Dock key={map.id} map={map} />
      </main>
      {panelsShown.value && (
        <aside class="side right" aria-label="Planning">
          <Choice
            look="tabs"
            label="Panel"
            value={sideTab.value}
            options={TABS}
            onChange={(tab) => (sideTab.value = tab)}
          />
          <Tab map={map} />
        </aside>
      )}
    </div>
  );
}

function Dock({ map }: { map: MapState }): VNode | null {
  const [table, batch] = [dockTable.value, currentBatch.value];
  if (table === 'compare') return <CompareTable />;
  if (table === 'matrix') return <MatrixTable map={map} />;
  return table === 'batch' && batch ? <BatchTable key={batch.id} batch={batch} /> : null;
}
