import { ArrowDown, ArrowUp } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { clamp } from '../../core/map/geometry.ts';
import { sortedOrder, type SortKey } from './sorting.ts';

export interface Column<Row> {
  readonly label: string;
  readonly show: (row: Row, index: number) => ComponentChildren;
  readonly sortBy?: (row: Row, index: number) => SortKey;
}

interface TableProps<Row> {
  readonly label: string;
  readonly rows: readonly Row[];
  readonly columns: readonly Column<Row>[];
  /** An index into `rows`. */
  readonly picked?: number;
  readonly onPick?: (index: number) => void;
}

const ROW_PX = 28;
/** More than the tallest table shows at once. Only these are in the page, however many rows there are. */
const DRAWN_ROWS = 40;
const ROWS_ABOVE = 8;
const STEPS: Record<string, number | undefined> = { ArrowDown: 1, ArrowUp: -1, PageDown: 8, PageUp: -8 };

export function Table<Row>({ label, rows, columns, picked, onPick }: TableProps<Row>): VNode {
  const [sort, setSort] = useState<{ column: number; descending: boolean } | null>(null);
  const [scrolledRows, setScrolledRows] = useState(0);
  const scroller = useRef<HTMLDivElement>(null);
  const order = useMemo(
    () => sortedOrder(rows, sort ? columns[sort.column].sortBy : undefined, sort?.descending ?? false),
    [rows, sort],
  );
  const first = Math.max(0, Math.min(scrolledRows - ROWS_ABOVE, rows.length - DRAWN_ROWS));
  const drawn = order.slice(first, first + DRAWN_ROWS);

  function stepPick(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    const view = scroller.current;
    if (!step || !onPick || !view) return;
    event.preventDefault();
    const position = clamp(order.indexOf(picked ?? -1) + step, 0, rows.length - 1);
    onPick(order[position]);
    view.scrollTop = Math.min(position * ROW_PX, Math.max(view.scrollTop, (position + 2) * ROW_PX - view.clientHeight));
  }

  return (
    <div
      ref={scroller}
      class="table"
      tabIndex={0}
      onKeyDown={stepPick}
      onScroll={({ currentTarget }) => setScrolledRows(Math.floor(currentTarget.scrollTop / ROW_PX))}
    >
      <table role="grid" aria-label={label} aria-rowcount={rows.length + 1} style={{ '--row': `${ROW_PX}px` }}>
        <thead>
          <tr>
            {columns.map(({ label: heading, sortBy }, column) => {
              const direction = sort?.column === column ? (sort.descending ? 'descending' : 'ascending') : undefined;
              return (
                <th key={column} scope="col" aria-sort={direction}>
                  {sortBy ? (
                    <button type="button" onClick={() => setSort({ column, descending: direction === 'ascending' })}>
                      {heading}
                      {direction && (direction === 'ascending' ? <ArrowUp size={12} /> : <ArrowDown size={12} />)}
                    </button>
                  ) : (
                    heading
                  )}
                </th>
              );
            })}
          </tr>
        </thead>
        <tbody>
          <tr aria-hidden style={{ height: `${first * ROW_PX}px` }} />
          {drawn.map((index, offset) => (
            <tr
              key={index}
              aria-rowindex={first + offset + 2}
              aria-selected={onPick && index === picked}
              onClick={() => onPick?.(index)}
            >
              {columns.map(({ show }, column) => (
                <td key={column}>{show(rows[index], index)}</td>
              ))}
            </tr>
          ))}
          <tr aria-hidden style={{ height: `${(rows.length - first - drawn.length) * ROW_PX}px` }} />
        </tbody>
      </table>
    </div>
  );
}
