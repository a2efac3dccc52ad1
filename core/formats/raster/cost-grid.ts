// Rows of numbers as a map: each value is a cost per metre.
import { InputError } from '../../errors.ts';
import type { Size } from '../../map/geometry.ts';
import type { Grid } from '../../map/grid.ts';
import { MAX_COST, MAX_TERRAINS, MIN_COST } from '../../map/limits.ts';
import type { Task } from '../../task.ts';
import type { ImportOptions } from '../schema.ts';
import { GROUND, rampColour, settlePalette, WALL, type Found, type Palette } from '../shared/palette.ts';
import { gridFromRows } from '../shared/rows.ts';

/** Beside ground, wall and no data. */
export const MOST_COSTS = MAX_TERRAINS - 3;

const NO_DATA: Found = {
  key: 'nodata',
  label: 'No data',
  terrain: { name: 'no data', colour: '#c9ccd1', symbol: '?', cost: null },
};

/** Rows of one length, from the top; NaN is no data. They are read twice, so that they are never all in memory. */
export type ValueRows = () => Iterable<readonly number[]>;

export interface ValueSurvey extends Size {
  /** The distinct costs, rising; null if they are too many for a palette. */
  readonly costs: number[] | null;
  readonly least: number;
  readonly most: number;
  readonly has: { zero: boolean; negative: boolean; noData: boolean };
}

interface Grouping {
  readonly found: Found[];
  indexOf(cost: number): number;
}

/** Rasters repeat a few values, so each spelling is parsed once. */
export function remembering(parse: (text: string, line: number) => number): typeof parse {
  const known = new Map<string, number>();
  let [lastText, lastValue]: [string | undefined, number] = [undefined, NaN];
  return (text, line) => {
    if (text === lastText) return lastValue;
    lastValue = known.get(text) ?? parse(text, line);
    lastText = text;
    if (known.size < 1 << 12) known.set(text, lastValue);
    return lastValue;
  };
}

export function surveyValues(rows: ValueRows, task: Task): ValueSurvey {
  const costs = new Set<number>();
  const has = { zero: false, negative: false, noData: false };
  let [width, height, least, most] = [0, 0, Infinity, 0];
  for (const row of rows()) {
    task.checkpoint();
    [width, height] = [row.length, height + 1];
    for (let x = 0; x < row.length; x++) {
      const value = row[x];
      if (x > 0 && value === row[x - 1]) continue;
      if (Number.isNaN(value)) has.noData = true;
      else if (value <= 0) has[value === 0 ? 'zero' : 'negative'] = true;
      else if (value < MIN_COST || value > MAX_COST) {
        const cell = `${x},${height - 1}`;
        throw new InputError(`cell ${cell} has the value ${value}, but a cost is from ${MIN_COST} to ${MAX_COST}`);
      } else {
        least = Math.min(least, value);
        most = Math.max(most, value);
        if (costs.size <= MOST_COSTS) costs.add(value);
      }
    }
  }
  if (height === 0) throw new InputError('there are no rows of numbers');
  return { width, height, costs: costs.size > MOST_COSTS ? null : [...costs].sort((a, b) => a - b), least, most, has };
}

/** With a `height` above the survey's, rows are repeated evenly to fill it. */
export function costGrid(
  rows: ValueRows,
  survey: ValueSurvey,
  options: ImportOptions,
  task: Task,
  height: number = survey.height,
): Pick<Palette, 'terrains' | 'classes'> & { grid: Grid; notes: string[] } {
  const { has, costs } = survey;
  const isOccupancy = has.zero && !has.negative && costs !== null && costs.every((cost) => cost === 1);
  const grouping = costs ? eachItsOwn(costs, isOccupancy) : inBands(survey);
  const found = [...grouping.found];
  const add = (isThere: boolean, item: Found): number => (isThere ? found.push(item) - 1 : 0);
  const zero = add(has.zero, { key: '0', label: '0', terrain: isOccupancy ? GROUND : WALL });
  const negative = add(has.negative, { key: 'negative', label: 'Below 0', terrain: WALL });
  const noData = add(has.noData, NO_DATA);
  const { terrains, classes, ids } = settlePalette(found, options);

  const source = rows()[Symbol.iterator]();
  let [row, rowsRead, worst]: [readonly number[], number, number] = [[], 0, 0];
  const grid = gridFromRows({ width: survey.width, height }, task, (cells, y) => {
    for (; rowsRead <= ((y + 0.5) * survey.height) / height; rowsRead++) row = source.next().value as readonly number[];
    for (let x = 0; x < row.length; x++) {
      const value = row[x];
      if (x > 0 && value === row[x - 1]) {
        cells[x] = cells[x - 1];
        continue;
      }
      const index = value > 0 ? grouping.indexOf(value) : value === 0 ? zero : value < 0 ? negative : noData;
      if (!costs && value > 0) worst = Math.max(worst, Math.abs(found[index].terrain.cost! / value - 1));
      cells[x] = ids[index];
    }
  });
  const notes = [
    isOccupancy
      ? 'The values are only 0 and 1, so 0 is read as ground and 1 as wall.'
      : `Each value is read as a cost per metre${has.zero || has.negative ? '; 0 or less is blocked' : ''}.`,
  ];
  if (has.noData) notes.push('Cells with no data are blocked.');
  if (!costs) {
    const error = `${Math.ceil(worst * 1e5) / 1e3}%`;
    notes.push(`The values are grouped into ${MOST_COSTS} costs to fit the palette; the largest error is ${error}.`);
  }
  return { grid, terrains, classes, notes };
}

function costClass(key: string, cost: number, share: number): Found {
  return { key, label: key, terrain: { name: `cost ${cost}`, colour: rampColour(share), symbol: null, cost } };
}

function eachItsOwn(costs: readonly number[], isOccupancy: boolean): Grouping {
  const indices = new Map(costs.map((cost, index) => [cost, index]));
  return {
    found: costs.map((cost, index) =>
      cost === 1
        ? { key: '1', label: '1', terrain: isOccupancy ? WALL : GROUND }
        : costClass(String(cost), cost, (index + 1) / costs.length),
    ),
    indexOf: (cost) => indices.get(cost)!,
  };
}

/** Bands of equal ratio, which bounds the relative error of every route's cost. */
function inBands({ least, most }: ValueSurvey): Grouping {
  const step = Math.log(most / least) / MOST_COSTS;
  const digits = Math.min(17, Math.max(4, 2 + Math.ceil(-Math.log10(step))));
  const at = (band: number): number => Number((least * Math.exp(band * step)).toPrecision(digits));
  return {
    found: Array.from({ length: MOST_COSTS }, (_, band) =>
      costClass(`${at(band)}..${at(band + 1)}`, at(band + 0.5), band / (MOST_COSTS - 1)),
    ),
    indexOf: (cost) => Math.min(MOST_COSTS - 1, Math.floor(Math.log(cost / least) / step)),
  };
}
