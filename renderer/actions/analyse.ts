import type { Signal } from '@preact/signals';
import { FileSpreadsheet, Flame, ListOrdered, Play, Radar, Shapes, Table, TableProperties } from 'lucide-preact';
import { currentBatch, pickAndRunBatch } from '../analysis/batch.ts';
import { activeJourney } from '../state/active.ts';
import { chosenLayer, dockTable, watchedSearch } from '../state/layout.ts';
import { openMap } from '../state/workspace.ts';
import { grouped, type Action } from './action.ts';
import { onMap } from './subjects.ts';

/** Shows `choice`, or hides it if it is showing. */
function toggling<Choice>(
  shown: Signal<Choice | null>,
  choice: Choice,
  possible: () => boolean = () => true,
): Pick<Action, 'checked' | 'enabled' | 'run'> {
  const checked = (): boolean => shown.value === choice;
  return { checked, enabled: () => checked() || possible(), run: () => void (shown.value = checked() ? null : choice) };
}

const hasJourney = (): boolean => activeJourney.value !== null;
const hasBatch = (): boolean => currentBatch.value !== null;
const hasPoints = (least: number) => (): boolean => (openMap.value?.places.length ?? 0) >= least;

export const ANALYSE_ACTIONS: Action[] = [
  ...grouped('Analyse/search', [
    {
      id: 'analyse.search',
      label: 'Show the search',
      icon: Play,
      shortcuts: ['Shift+S'],
      ...toggling(watchedSearch, 'own', hasJourney),
    },
    {
      id: 'analyse.compare',
      label: 'Compare algorithms',
      icon: ListOrdered,
      shortcuts: ['Shift+C'],
      ...toggling(dockTable, 'compare', hasJourney),
    },
  ]),
  ...grouped('Analyse/map', [
    { id: 'analyse.reach', label: 'Show reach', icon: Radar, ...toggling(chosenLayer, 'reach', hasPoints(1)) },
    { id: 'analyse.regions', label: 'Show regions', icon: Shapes, ...toggling(chosenLayer, 'regions') },
    {
      id: 'analyse.matrix',
      label: 'Show the cost matrix',
      icon: Table,
      ...toggling(dockTable, 'matrix', hasPoints(2)),
    },
  ]),
  ...grouped('Analyse/batch', [
    { id: 'analyse.batch', label: 'Run a batch…', icon: FileSpreadsheet, run: onMap(pickAndRunBatch) },
    { id: 'analyse.results', label: 'Batch results', icon: TableProperties, ...toggling(dockTable, 'batch', hasBatch) },
    { id: 'analyse.heat', label: 'Heat map', icon: Flame, ...toggling(chosenLayer, 'heat', hasBatch) },
  ]),
];
