import { computed, signal, type ReadonlySignal } from '@preact/signals';
import type { MapState, Result } from '../../app/service/api.ts';
import { activeProfile, activeRoute } from '../state/active.ts';
import { host, service } from '../state/connection.ts';
import { changesSettled, ground } from '../state/editing.ts';
import { runJob } from '../state/jobs.ts';
import { dockTable } from '../state/layout.ts';
import { openMap } from '../state/workspace.ts';
import { releaseLayer } from './release-layer.ts';

export interface Batch extends Result<'batch'> {
  readonly map: string;
  readonly queries: string;
  readonly conditions: string;
}

const lastBatch = signal<Batch | null>(null);

export const currentBatch: ReadonlySignal<Batch | null> = computed(() =>
  lastBatch.value?.map === openMap.value?.id ? lastBatch.value : null,
);

/** A batch is not run again by itself. When these differ from its own, its results are out of date. */
export const batchConditions: ReadonlySignal<string> = computed(
  () => ground.value + JSON.stringify([activeProfile.value.rules, activeRoute.value?.search ?? {}]),
);

export async function pickAndRunBatch(map: MapState): Promise<void> {
  const queries = await host().pickFile('queries');
  if (queries !== null) await runBatch(map.id, queries);
}

export async function runBatch(map: string, queries: string): Promise<void> {
  await changesSettled();
  const conditions = batchConditions.peek();
  const question = { map, queries, rules: activeProfile.peek().rules, search: activeRoute.peek()?.search ?? {} };
  const result = await runJob('Routing the batch', (job) => service().batch({ ...question, job }));
  const previous = currentBatch.peek();
  lastBatch.value = { ...result, map, queries, conditions };
  if (currentBatch.peek()) dockTable.value = 'batch';
  if (previous) releaseLayer(map, previous.heat);
}
