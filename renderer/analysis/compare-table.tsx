import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { ComparedRoute } from '../../app/service/api.ts';
import { activeJourney } from '../state/active.ts';
import { service } from '../state/connection.ts';
import { ground } from '../state/editing.ts';
import { watchedSearch } from '../state/layout.ts';
import { Table, type Column } from '../ui/table.tsx';
import { useAnswer } from '../ui/use-answer.ts';
import { ALGORITHM_NAMES, percent } from '../ui/words.ts';
import { DockFrame } from './dock-frame.tsx';
import { COST_COLUMN, EFFORT_COLUMNS } from './result-columns.ts';

const COLUMNS: Column<ComparedRoute>[] = [
  {
    label: 'Algorithm',
    sortBy: ({ label }) => label,
    show: ({ label, search, result: { note, algorithm } }) => (
      <span title={note}>
        {label}{' '}
        {note && (
          <span class="remark">{algorithm === search.algorithm ? note : `ran as ${ALGORITHM_NAMES[algorithm]}`}</span>
        )}
      </span>
    ),
  },
  COST_COLUMN,
  {
    label: 'Excess',
    sortBy: ({ excess }) => excess,
    show: ({ excess }) => (excess === null ? '–' : excess < 1e-9 ? 'None' : `+${percent(excess)}`),
  },
  ...EFFORT_COLUMNS,
];

export function CompareTable(): VNode {
  const journey = activeJourney.value;
  const answer = useAnswer({ label: 'Comparing', about: [journey, ground.value] }, async (job) =>
    journey ? service().compare({ ...journey, job }) : null,
  );
  useEffect(
    () => (): void => {
      if (watchedSearch.peek() !== 'own') watchedSearch.value = null;
    },
    [],
  );
  const { rows = [], note = 'Pick a row to see its route and its search.' } = answer.value ?? {};
  const watched = watchedSearch.value;
  return (
    <DockFrame
      title="Compare algorithms"
      hint={journey ? note : 'Choose a route with a start and a goal.'}
      answer={answer}
    >
      <Table
        label="Algorithms"
        rows={rows}
        columns={COLUMNS}
        picked={rows.findIndex(({ label }) => watched !== 'own' && label === watched?.label)}
        onPick={(index) => (watchedSearch.value = { label: rows[index].label, search: rows[index].search })}
      />
    </DockFrame>
  );
}
