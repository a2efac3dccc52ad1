import { computed, signal, type ReadonlySignal } from '@preact/signals';
import type { Place } from '../../core/map/schema.ts';
import { activeRoute } from '../state/active.ts';
import { openMap } from '../state/workspace.ts';

interface ReachChoices {
  readonly map?: string;
  readonly placeId?: string;
  readonly maxCost?: number;
  readonly bands?: number;
}

/** The first budget covers a third of a small map, and stays quick on a huge one. */
const FIRST_REACH_CELLS = 500;

const choices = signal<ReachChoices>({});
const choicesForMap = computed(() => (choices.value.map === openMap.value?.path ? choices.value : {}));

/** Null while the map has no point to start from. */
export const reachQuestion: ReadonlySignal<{ place: Place; maxCost: number; bands: number } | null> = computed(() => {
  const map = openMap.value;
  if (!map?.places.length) return null;
  const { placeId = activeRoute.value?.stops[0], maxCost, bands = 5 } = choicesForMap.value;
  const metres = Math.min(FIRST_REACH_CELLS, Math.max(map.width, map.height) / 3) * map.cellSize;
  return {
    place: map.places.find(({ id }) => id === placeId) ?? map.places[0],
    maxCost: maxCost ?? Number(metres.toPrecision(1)),
    bands,
  };
});

export function changeReach(change: ReachChoices): void {
  choices.value = { ...choicesForMap.peek(), ...change, map: openMap.peek()?.path };
}
