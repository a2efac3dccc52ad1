// The columns that the tables of a comparison and of a batch share.
import type { RouteResult } from '../../core/planner/types.ts';
import type { Column } from '../ui/table.tsx';
import { distance, duration, figure, STATUS_NAMES } from '../ui/words.ts';

type ResultColumn = Column<{ readonly result: RouteResult }>;

export const COST_COLUMN: ResultColumn = {
  label: 'Cost',
  sortBy: ({ result }) => result.cost,
  show: ({ result }) => (result.status === 'found' ? figure(result.cost) : STATUS_NAMES[result.status]),
};

export const EFFORT_COLUMNS: ResultColumn[] = [
  measure('Length', ({ length }) => length, distance),
  measure('Turns', ({ turns }) => turns),
  measure('Expanded', ({ stats }) => stats.expanded),
  measure('Time', ({ stats }) => stats.searchMs, duration),
];

function measure(label: string, of: (result: RouteResult) => number | null, put = figure): ResultColumn {
  return {
    label,
    sortBy: ({ result }) => of(result),
    show: ({ result }) => {
      const value = of(result);
      return value === null ? '–' : put(value);
    },
  };
}
