// The layer over the map, and its legend under it. Each is fetched while its legend is on show.
import { computed } from '@preact/signals';
import { X } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Layer, MapState } from '../../app/service/api.ts';
import type { Place } from '../../core/map/schema.ts';
import { activeJourney, activeProfile, activeRoute } from '../state/active.ts';
import { service } from '../state/connection.ts';
import { ground } from '../state/editing.ts';
import { chosenLayer } from '../state/layout.ts';
import { routeViews, shownLayer, type ShownLayer } from '../state/workspace.ts';
import { IconButton } from '../ui/buttons.tsx';
import { Callout } from '../ui/callout.tsx';
import { useAnswer, type Answer } from '../ui/use-answer.ts';
import { useShown } from '../ui/use-shown.ts';
import { count, figure } from '../ui/words.ts';
import { currentBatch } from './batch.ts';
import { ExportButtons } from './export-buttons.tsx';
import { Ramp } from './ramp.tsx';
import { reachQuestion } from './reach.ts';
import { releaseLayer } from './release-layer.ts';

const REACH_FORMATS = [
  ['csv', 'CSV'],
  ['geojson', 'GeoJSON'],
] as const;

const cutOff = computed(() => {
  const route = activeRoute.value;
  return route?.visible && routeViews.value.get(route.id)?.result.status === 'unreachable';
});

export function LayerLegend({ map }: { map: MapState }): VNode | null {
  const [choice, reach, batch] = [chosenLayer.value, reachQuestion.value, currentBatch.value];
  if (choice === 'reach' && reach) return <Reach map={map.id} {...reach} />;
  if (choice === 'regions') return <Regions map={map.id} />;
  if (choice === 'heat' && batch) return <Heat layer={batch.heat} />;
  return cutOff.value ? <StartRegion map={map.id} /> : null;
}

function Reach({ map, place, maxCost, bands }: { map: string; place: Place; maxCost: number; bands: number }): VNode {
  const question = { map, rules: activeProfile.value.rules, from: place.at, maxCost, bands };
  const answer = useLayer('reach', question, (job) => service().reach({ ...question, job }));
  const layer = answer.value;
  return (
    <Legend title={`Reach from ${place.name}`} answer={answer}>
      {layer && (
        <>
          <Ramp shown={{ kind: 'reach', layer }} from="0" to={figure(maxCost)} />
          <p class="hint">{layer.cells > 0 ? `${count(layer.cells, 'cell')} in reach` : 'The point is blocked.'}</p>
          <ExportButtons
            formats={REACH_FORMATS}
            make={(format, job) => service().exportReach({ map, layer: layer.id, format, job })}
          />
        </>
      )}
    </Legend>
  );
}

function Regions({ map }: { map: string }): VNode {
  const question = { map, rules: activeProfile.value.rules };
  const answer = useLayer('regions', question, (job) => service().regions({ ...question, job }));
  return (
    <Legend title="Connected regions" answer={answer}>
      <p class="hint">No route for {activeProfile.value.name} leads from one colour to another.</p>
    </Legend>
  );
}

function StartRegion({ map }: { map: string }): VNode | null {
  const question = { map, rules: activeProfile.value.rules, of: activeJourney.value?.stops[0] };
  const answer = useLayer('own-region', question, (job) => service().regions({ ...question, job }));
  return answer.error ? <Legend title="The start's region" answer={answer} /> : null;
}

function Heat({ layer }: { layer: Layer }): VNode {
  useShownLayer('heat', layer);
  return (
    <Legend title="Routes through a cell">
      <Ramp shown={{ kind: 'heat', layer }} from="One" to="Most" />
    </Legend>
  );
}

function Legend(props: { title: string; answer?: Answer<Layer>; children?: ComponentChildren }): VNode {
  const { title, answer, children } = props;
  return (
    <section class="strip legend" aria-label={title} aria-busy={answer?.busy}>
      <h2 dir="auto">{title}</h2>
      <div>{answer?.error ? <Callout problem>{answer.error}</Callout> : children}</div>
      {chosenLayer.value && <IconButton icon={X} label="Hide the layer" onClick={() => (chosenLayer.value = null)} />}
    </section>
  );
}

function useLayer<Found extends Layer>(
  kind: ShownLayer['kind'],
  question: { readonly map: string },
  ask: (job: string) => Promise<Found>,
): Answer<Found> {
  const label = kind === 'reach' ? 'Measuring reach' : 'Finding regions';
  const discard = (layer: Layer): void => releaseLayer(question.map, layer);
  const answer = useAnswer<Found>({ label, about: [question, ground.value], discard }, ask);
  useShownLayer(kind, answer.value);
  return answer;
}

function useShownLayer(kind: ShownLayer['kind'], layer: Layer | undefined): void {
  useShown(
    shownLayer,
    useMemo(() => (layer ? { kind, layer } : null), [kind, layer]),
  );
}
