import { X } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import type { RouteResult } from '../../core/planner/types.ts';
import { formatDistance } from '../canvas/units.ts';
import { dockTable } from '../state/view.ts';
import { IconButton } from '../ui/buttons.tsx';
import { Callout } from '../ui/section.tsx';
import type { Column } from '../ui/table.tsx';
import type { Answer } from '../ui/use-answer.ts';
import { duration, figure, STATUS_NAMES } from '../ui/words.ts';

interface DockProps {
  readonly title: string;
  readonly hint: string;
  readonly answer?: Answer<unknown>;
  readonly tools?: ComponentChildren;
  readonly children?: ComponentChildren;
}

/** A table under the map, so that a row's route can be seen beside it. */
export function DockFrame({ title, hint, answer, tools, children }: DockProps): VNode {
  return (
    <section class="dock" aria-label={title} aria-busy={answer?.busy}>
      <header>
        <h2>{title}</h2>
        <span class="hint">{answer?.busy ? 'Working…' : hint}</span>
        {tools}
        <IconButton icon={X} label="Close the table" onClick={() => (dockTable.value = null)} />
      </header>
      {answer?.error ? <Callout problem>{answer.error}</Callout> : children}
    </section>
  );
}

type ResultColumn = Column<{ readonly result: RouteResult }>;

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

export const COST_COLUMN: ResultColumn = {
  label: 'Cost',
  sortBy: ({ result }) => result.cost,
  show: ({ result }) => (result.status === 'found' ? figure(result.cost) : STATUS_NAMES[result.status]),
};

export const EFFORT_COLUMNS: ResultColumn[] = [
  measure('Length', ({ length }) => length, formatDistance),
  measure('Turns', ({ turns }) => turns),
  measure('Expanded', ({ stats }) => stats.expanded),
  measure('Time', ({ stats }) => stats.searchMs, duration),
];
