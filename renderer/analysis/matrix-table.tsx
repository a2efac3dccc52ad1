import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { MapState } from '../../app/service/api.ts';
import type { Place } from '../../core/map/schema.ts';
import { activeProfile } from '../state/active.ts';
import { service } from '../state/connection.ts';
import { ground } from '../state/editing.ts';
import { spotlightRoute } from '../state/workspace.ts';
import { Table, type Column } from '../ui/table.tsx';
import { useAnswer } from '../ui/use-answer.ts';
import { useShown } from '../ui/use-shown.ts';
import { figure } from '../ui/words.ts';
import { DockFrame } from './dock-frame.tsx';
import { ExportButtons, TABLE_FORMATS } from './export-buttons.tsx';

export function MatrixTable({ map: { id: map, places } }: { map: MapState }): VNode {
  const { rules } = activeProfile.value;
  const points = places.map(({ at }) => at);
  const answer = useAnswer({ label: 'Measuring the matrix', about: [points, rules, ground.value] }, (job) =>
    service().matrix({ map, rules, points, job }),
  );
  const [picked, setPicked] = useState<readonly string[]>([]);
  const stops = picked.flatMap((id) => places.filter((place) => place.id === id)).map(({ at }) => at);
  const route = useAnswer({ label: 'Planning', about: [stops, rules, ground.value] }, async (job) =>
    stops.length === 2 ? service().plan({ map, rules, stops, search: {}, job }) : null,
  );
  useShown(spotlightRoute, route.value?.result.points ?? null);

  // While points are being added or deleted, the last answer's rows belong to other points.
  const costs = answer.value?.costs.length === places.length ? answer.value.costs : null;
  const columns: Column<Place>[] = [
    { label: 'From', show: ({ name }) => name },
    ...places.map((to, column): Column<Place> => ({
      label: to.name,
      show: (from, row) => {
        const cost = costs?.[row][column] ?? null;
        if (row === column || cost === null) return <span class="remark">{row === column ? '–' : 'No route'}</span>;
        return (
          <button
            type="button"
            title={`${from.name} to ${to.name}`}
            aria-pressed={picked[0] === from.id && picked[1] === to.id}
            onClick={() => setPicked([from.id, to.id])}
          >
            {figure(cost)}
          </button>
        );
      },
    })),
  ];
  const caveat = answer.value?.optimal === false ? 'Some costs are not proven cheapest. ' : '';
  return (
    <DockFrame
      title="Cost matrix"
      hint={route.error ?? `${caveat}Pick a cost to see its route.`}
      answer={answer}
      tools={
        <ExportButtons
          formats={TABLE_FORMATS}
          make={(format, job) => service().exportMatrix({ map, rules, format, job })}
        />
      }
    >
      {costs && <Table label="Costs between points" rows={places} columns={columns} />}
    </DockFrame>
  );
}
