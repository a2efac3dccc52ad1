import { Eye, EyeOff, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import type { MapState } from '../../../app/service/api.ts';
import type { SavedRoute } from '../../../core/map/schema.ts';
import { ActionButton, ActionIcon } from '../../actions/action-button.tsx';
import { changeRoute, deleteRoute } from '../../edits/routes.ts';
import { activeRoute } from '../../state/active.ts';
import { activeRouteId, routeViews } from '../../state/workspace.ts';
import { IconButton } from '../../ui/buttons.tsx';
import { ColourField } from '../../ui/colours.tsx';
import { TextField } from '../../ui/fields.tsx';
import { reveal } from '../../ui/reveal.ts';
import { Section } from '../../ui/section.tsx';
import { distance, STATUS_NAMES } from '../../ui/words.ts';
import { Breakdown } from './breakdown.tsx';
import { SearchSettings } from './search-settings.tsx';
import { StopList } from './stop-list.tsx';
import { RouteSummary } from './summary.tsx';

export function RoutesTab({ map }: { map: MapState }): VNode {
  const route = activeRoute.value;
  return (
    <>
      <div class="scrolling">
        <Section title="Routes" tools={<ActionIcon id="route.new" />}>
          {map.routes.length === 0 && (
            <>
              <p class="hint">Add a route, then click its start and its goal. It will follow all that you draw.</p>
              <ActionButton id="route.new" label="Plan a route" />
            </>
          )}
          <ul class="rows short">
            {map.routes.map((each) => (
              <RouteRow key={each.id} route={each} />
            ))}
          </ul>
        </Section>
        {route && (
          <div key={route.id}>
            <section class="section" aria-label="Result">
              <RouteSummary map={map} route={route} />
              <Breakdown route={route} />
              {route.stops.length > 1 && (
                <div class="button-row">
                  <ActionButton id="analyse.search" label="Show search" />
                  <ActionButton id="analyse.compare" label="Compare" />
                </div>
              )}
            </section>
            <StopList map={map} route={route} />
            <SearchSettings map={map} route={route} />
          </div>
        )}
      </div>
      {route && route.stops.length > 1 && (
        <footer class="button-row">
          <ActionButton id="route.export-csv" label="Export CSV" />
          <ActionButton id="route.export-json" label="Export JSON" />
        </footer>
      )}
    </>
  );
}

function RouteRow({ route }: { route: SavedRoute }): VNode {
  const { id, name, colour, visible } = route;
  const result = routeViews.value.get(id)?.result;
  const active = id === activeRouteId.value;
  const choose = (): void => void (activeRouteId.value = id);
  return (
    <li class="row" ref={active ? reveal : undefined} aria-current={active} onClick={choose} onFocusIn={choose}>
      <ColourField
        label={`Colour of ${name}`}
        value={colour}
        onChange={(next) => changeRoute('Recolour route', id, () => ({ colour: next }))}
      />
      <TextField
        quiet
        label={`Name of ${name}`}
        value={name}
        onChange={(next) => changeRoute('Rename route', id, () => ({ name: next }))}
      />
      <span class="aside">
        {result && (result.status === 'found' ? distance(result.length) : STATUS_NAMES[result.status])}
      </span>
      <span class="on-hover">
        <IconButton icon={Trash2} label={`Delete ${name}`} onClick={() => deleteRoute(id)} />
      </span>
      <IconButton
        icon={visible ? Eye : EyeOff}
        label={`${visible ? 'Hide' : 'Show'} ${name}`}
        onClick={() => changeRoute(visible ? 'Hide route' : 'Show route', id, () => ({ visible: !visible }))}
      />
    </li>
  );
}
