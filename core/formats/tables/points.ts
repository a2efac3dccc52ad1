// Points in a table, as cells, world metres or degrees.
import { InputError } from '../../errors.ts';
import { contains, type Point } from '../../map/geometry.ts';
import type { GridMap } from '../../map/grid-map.ts';
import { faultAt, located } from '../shared/faults.ts';
import type { CsvRow } from '../syntax/csv.ts';
import { wholeText } from '../syntax/text.ts';
import { loadGeography, worldToCell } from '../world.ts';
import { TableReader } from './table-reader.ts';

const AXES = { cells: ['x', 'y'], world: ['world_x', 'world_y'], degrees: ['lon', 'lat'] } as const;
const NUMBERS = { cells: 'whole', world: 'any', degrees: 'degrees' } as const;

export interface PointLayout {
  readonly space: keyof typeof AXES;
  readonly columns: readonly string[];
}

/** The ways to give one point for each prefix. */
export function pointLayouts(prefixes: readonly string[]): PointLayout[] {
  return (['cells', 'world', 'degrees'] as const).map((space) => ({
    space,
    columns: prefixes.flatMap((prefix) => AXES[space].map((axis) => prefix + axis)),
  }));
}

export async function pointColumn(
  table: TableReader<PointLayout>,
  prefix: string,
  map: GridMap,
): Promise<(row: CsvRow) => Point> {
  const { space } = table.layout;
  const [x, y] = AXES[space].map((axis) => table.number(prefix + axis, NUMBERS[space]));
  if (space === 'cells') return (row) => [x(row), y(row)];
  if (space === 'world') return (row) => worldToCell(map, [x(row), y(row)]);
  const geography = await loadGeography(map);
  if (!geography) throw new InputError('the points are in degrees, but the map has no place on Earth');
  return (row) => {
    const cell = Math.abs(x(row)) <= 180 && Math.abs(y(row)) <= 90 ? geography.toCell([x(row), y(row)]) : undefined;
    if (cell?.every(Number.isFinite)) return cell;
    throw faultAt(row.line, `longitude ${x(row)}, latitude ${y(row)} is nowhere near the map`);
  };
}

/** A CSV with `name,x,y`. Points without a name are numbered. */
export async function readPoints(
  name: string,
  bytes: Uint8Array,
  map: GridMap,
): Promise<{ name: string; at: Point }[]> {
  try {
    const text = wholeText(bytes);
    const table = new TableReader(text, pointLayouts(['']));
    const [nameOf, pointOf] = [table.text('name'), await pointColumn(table, '', map)];
    const rows = table.rows(text, true);
    const last = rows.at(-1);
    if (last && /^(grand )?totals?:?$/i.test(nameOf(last))) {
      throw faultAt(last.line, 'a row of totals is no point: delete it');
    }
    const points = rows.map((row, index) => {
      const at = pointOf(row);
      if (contains(map.grid, at)) return { name: nameOf(row) || String(index + 1), at };
      throw faultAt(row.line, `the cell ${at.join(',')} is outside the ${map.grid.width}x${map.grid.height} map`);
    });
    if (points.length === 0) throw new InputError('there are no points under the header');
    return points;
  } catch (error) {
    throw located(name, error);
  }
}
