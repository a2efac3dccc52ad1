// Paint that is shown before it is saved. It stays until the saved tiles arrive, so nothing flickers in between.
import { computed, signal, type ReadonlySignal, type Signal } from '@preact/signals';
import type { Edit } from '../../core/edit/schema.ts';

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
