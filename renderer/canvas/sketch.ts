// Paint that is shown before it is saved. It stays until the saved tiles arrive, so nothing flickers in between.
import { computed, signal, type ReadonlySignal, type Signal } from '@preact/signals';
import { adoptTerrain } from '../../core/edit/details.ts';
import type { Edit } from '../../core/edit/schema.ts';
import { shapeBounds } from '../../core/edit/shapes.ts';
import type { Rect } from '../../core/map/geometry.ts';
import { MAX_TERRAINS } from '../../core/map/limits.ts';
import type { Terrain } from '../../core/map/schema.ts';
import { openMap } from '../state/workspace.ts';

export type Mark = Extract<Edit, { kind: 'paint' | 'paste' }>;

interface Drying {
  readonly marks: readonly Mark[];
  saved: boolean;
}

/** The marks of the gesture under way. */
export const wetMarks: Signal<readonly Mark[]> = signal([]);
const drying: Signal<readonly Drying[]> = signal([]);

export const sketch: ReadonlySignal<readonly Mark[]> = computed(() => [
  ...drying.value.flatMap(({ marks }) => marks),
  ...wetMarks.value,
]);

/** The map's terrains, and those that pasted cells will bring to it. */
export const sketchTerrains: ReadonlySignal<readonly Terrain[]> = computed(() => {
  const own = openMap.value?.terrains ?? [];
  const foreign = sketch.value
    .flatMap((mark) => (mark.kind === 'paste' ? mark.clip.terrains : []))
    .filter(({ name }) => !own.some((terrain) => terrain.name === name))
    .slice(0, MAX_TERRAINS - own.length);
  if (foreign.length === 0) return own;
  const terrains = [...own];
  for (const terrain of foreign) adoptTerrain(terrains, terrain);
  return terrains;
});

export function markBounds(mark: Mark): Rect {
  if (mark.kind === 'paint') return shapeBounds(mark.shape);
  return { x: mark.at[0], y: mark.at[1], width: mark.clip.width, height: mark.clip.height };
}

/** Keeps `marks` on screen while they are saved, and takes them off if they are refused. */
export async function showWhileSaving(marks: readonly Mark[], saving: Promise<boolean>): Promise<void> {
  const entry: Drying = { marks, saved: false };
  drying.value = [...drying.peek(), entry];
  entry.saved = await saving;
  drying.value = drying.peek().filter((other) => other !== entry || entry.saved);
}

/** For when the tiles in view are current, and so show all that was saved. */
export function dropSavedMarks(): void {
  if (drying.peek().some(({ saved }) => saved)) drying.value = drying.peek().filter(({ saved }) => !saved);
}

export function dropAllMarks(): void {
  drying.value = [];
}
