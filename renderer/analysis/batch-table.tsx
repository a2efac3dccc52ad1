import { RefreshCw } from 'lucide-preact';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { BatchRow } from '../../app/service/api.ts';
import { ActionButton } from '../actions/action-button.tsx';
import { fitPoints } from '../canvas/camera.ts';
import { service } from '../state/connection.ts';
import { spotlightRoute } from '../state/workspace.ts';
import { Button } from '../ui/buttons.tsx';
import { Table, type Column } from '../ui/table.tsx';
import { useShown } from '../ui/use-shown.ts';
import { cell, count, figure } from '../ui/words.ts';
import { batchConditions, runBatch, type Batch } from './batch.ts';
import { DockFrame } from './dock-frame.tsx';
import { ExportButtons, TABLE_FORMATS } from './export-buttons.tsx';
import { COST_COLUMN, EFFORT_COLUMNS } from './result-columns.ts';

const COLUMNS: Column<BatchRow>[] = [
  { label: 'Row', sortBy: (_, index) => index, show: (_, index) => figure(index + 1) },
  { label: 'From', show: ({ from }) => cell(from) },
  { label: 'To', show: ({ to }) => cell(to) },
  COST_COLUMN,
  ...EFFORT_COLUMNS,
];

export function BatchTable({ batch: { id, map, rows, queries, conditions } }: { batch: Batch }): VNode {
  const [picked, setPicked] = useState<number>();
  useShown(spotlightRoute, picked === undefined ? null : rows[picked].result.points);
  const found = useMemo(() => rows.filter(({ result }) => result.status === 'found').length, [rows]);
  const outdated = conditions !== batchConditions.value;

  function pick(index: number): void {
    const { from, to, result } = rows[index];
    setPicked(index);
    fitPoints([from, to, ...result.points]);
  }

  return (
    <DockFrame
      title="Batch"
      hint={outdated ? 'Out of date' : `${figure(found)} of ${count(rows.length, 'route')} found`}
      tools={
        <>
          {outdated && (
            <Button icon={RefreshCw} onClick={() => runBatch(map, queries)}>
              Run again
            </Button>
          )}
          <ActionButton id="analyse.heat" />
          <ExportButtons formats={TABLE_FORMATS} make={(format) => service().exportBatch({ map, batch: id, format })} />
        </>
      }
    >
      <Table label="Batch results" rows={rows} columns={COLUMNS} picked={picked} onPick={pick} />
    </DockFrame>
  );
}
