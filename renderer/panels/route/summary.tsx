import { X } from 'lucide-preact';
import type { VNode } from 'preact';
import type { MapState } from '../../../app/service/api.ts';
import type { SavedRoute } from '../../../core/map/schema.ts';
import type { FoundRoute } from '../../../core/planner/types.ts';
import { dismissGhost, planAgain, unsettledRoutes } from '../../routing/live-routes.ts';
import { routeViews, type RouteView } from '../../state/workspace.ts';
import { chooseTool } from '../../tools/controller.ts';
import { activeTool } from '../../tools/settings.ts';
import { Button, IconButton } from '../../ui/buttons.tsx';
import { Callout } from '../../ui/callout.tsx';
import { ALGORITHM_NAMES, distance, duration, figure, percent } from '../../ui/words.ts';
import { NoRouteHelp } from './no-route.tsx';

export function RouteSummary({ map, route }: { map: MapState; route: SavedRoute }): VNode {
  const view = routeViews.value.get(route.id);
  const unsettled = unsettledRoutes.value.get(route.id);
  if (route.stops.length < 2) {
    return (
      <Callout>
        Click the map with the route tool to place the {route.stops.length === 0 ? 'start' : 'goal'}.
        {activeTool.value !== 'route' && <Button onClick={() => chooseTool('route')}>Take the route tool</Button>}
      </Callout>
    );
  }
  const result = view?.result;
  return (
    <div class="summary" aria-busy={unsettled === 'searching'}>
      {!view && unsettled === 'searching' && <p class="hint">Searching…</p>}
      {view && result?.status === 'found' && (
        <Figures result={result} badge={badgeOf(view, unsettled === 'searching')} />
      )}
      {result && result.status !== 'found' && <NoRouteHelp map={map} route={route} result={result} />}
      {view?.ghost && <CostChange view={view} before={view.ghost.cost} onDismiss={() => dismissGhost(route.id)} />}
      {result?.note && !view?.provisional && <Callout>{result.note}</Callout>}
      {typeof unsettled === 'object' && (
        <Callout problem>
          {unsettled.problem}
          <Button onClick={() => planAgain(route.id)}>Search again</Button>
        </Callout>
      )}
    </div>
  );
}

const BADGES = {
  outdated: ['Updating…', 'These figures are from before the last change.'],
  quick: ['Quick answer', 'The fastest answer at hand. An exact one is on its way.'],
  proven: ['Cheapest', 'It is proven that no route costs less.'],
  unproven: ['Not proven cheapest', 'This search does not promise the cheapest route.'],
} as const;

type Badge = keyof typeof BADGES;

function badgeOf({ provisional, result }: RouteView, searching: boolean): Badge {
  if (provisional) return 'quick';
  if (searching) return 'outdated';
  return result.optimal ? 'proven' : 'unproven';
}

function Figures({ result, badge }: { result: FoundRoute; badge: Badge }): VNode {
  const facts = {
    Length: distance(result.length),
    Turns: figure(result.turns),
    Algorithm: ALGORITHM_NAMES[result.algorithm],
    Time: duration(result.stats.searchMs),
  };
  return (
    <>
      <div class="headline">
        <dl>
          <dt>Cost</dt>
          <dd aria-label="Cost">{figure(result.cost)}</dd>
        </dl>
        <span class={`badge ${badge}`} title={BADGES[badge][1]}>
          {BADGES[badge][0]}
        </span>
      </div>
      <dl class="facts">
        {Object.entries(facts).map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd aria-label={name}>{value}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}

function CostChange({ view, before, onDismiss }: { view: RouteView; before: number; onDismiss: () => void }): VNode {
  const change = view.result.cost === null ? null : view.result.cost - before;
  const sign = change !== null && change < 0 ? '−' : '+';
  return (
    <div class="cost-change" role="status">
      <span title="The dotted line on the map">Was {figure(before)}</span>
      {change !== null && (
        <strong class={change > 0 ? 'worse' : 'better'}>
          {/* Equally cheap routes differ in the last digits of their sums. */}
          {Math.abs(change) <= 1e-9 * before
            ? 'Same cost'
            : `${sign}${figure(Math.abs(change))} (${sign}${percent(Math.abs(change) / before)})`}
        </strong>
      )}
      <IconButton icon={X} label="Hide the old route" onClick={onDismiss} />
    </div>
  );
}
