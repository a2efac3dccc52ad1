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
import { MapTab } from '../panels/map/map-tab.tsx';
import { RoutesTab } from '../panels/route/routes-tab.tsx';
import { RulesTab } from '../panels/rules-tab.tsx';
import { dockTable, narrow, panelsShown, sideTab, type SideTab } from '../state/layout.ts';
import { ToolOptions } from '../tools/tool-options.tsx';
import { Toolbar } from '../tools/toolbar.tsx';
import { Choice, type Options } from '../ui/choices.tsx';

const TABS: Options<SideTab> = [
  ['map', 'Map'],
  ['routes', 'Routes'],
  ['rules', 'Rules'],
  ['analyse', 'Analyse'],
];

const TAB_CONTENT = { map: MapTab, routes: RoutesTab, rules: RulesTab, analyse: AnalyseTab };

export function Editor({ map }: { map: MapState }): VNode {
  return (
    <div class="editor">
      <Toolbar />
      {panelsShown.value && !narrow.value && (
        <aside class="side left" aria-label="Terrain and points">
          <MapTab map={map} />
        </aside>
      )}
      <main class="middle">
        <ToolOptions />
        <MapView />
        <LayerLegend key={`legend ${map.id}`} map={map} />
        <SearchPlayer />
        <Dock key={map.id} map={map} />
      </main>
      {panelsShown.value && <TabbedPanel map={map} />}
    </div>
  );
}

function TabbedPanel({ map }: { map: MapState }): VNode {
  const tabs = TABS.filter(([tab]) => tab !== 'map' || narrow.value);
  const [shown] = tabs.find(([tab]) => tab === sideTab.value) ?? tabs[0];
  const Tab = TAB_CONTENT[shown];
  return (
    <aside class="side right" aria-label="Planning">
      <Choice look="tabs" label="Panel" value={shown} options={tabs} onChange={(tab) => (sideTab.value = tab)} />
      <Tab map={map} />
    </aside>
  );
}

function Dock({ map }: { map: MapState }): VNode | null {
  const [table, batch] = [dockTable.value, currentBatch.value];
  if (table === 'compare') return <CompareTable />;
  if (table === 'matrix') return <MatrixTable map={map} />;
  return table === 'batch' && batch ? <BatchTable key={batch.id} batch={batch} /> : null;
}
