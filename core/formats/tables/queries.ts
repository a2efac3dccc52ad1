import { InputError } from '../../errors.ts';
import type { Point } from '../../map/geometry.ts';
import type { GridMap } from '../../map/grid-map.ts';
import { faultAt, located } from '../shared/faults.ts';
import { extensionOf } from '../shared/files.ts';
import { lineEndFixer, textDecoder } from '../syntax/text.ts';
import { pointColumn, pointLayouts } from './points.ts';
import { TableReader } from './table-reader.ts';

export interface Query {
  readonly from: Point;
  readonly to: Point;
}

type Parts = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;
type BlockReader = (text: string, isLast: boolean) => Query[];

/** Enough text to hold a header and any title above it. */
const HEAD_LENGTH = 1 << 14;
const LONGEST_LINE = 1 << 16;

/** Streams a Moving AI scenario, or a CSV with `from_x,from_y,to_x,to_y`, in blocks. */
export async function* readQueries(name: string, parts: Parts, map: GridMap): AsyncGenerator<Query[]> {
  const decode = textDecoder();
  let read: BlockReader | undefined;
  let text = '';
  /** No part marks the end. */
  async function* take(part?: Uint8Array): AsyncGenerator<Query[]> {
    try {
      text += decode(part);
      if (!read && part && text.length < HEAD_LENGTH) return;
      if (!read && !part && !text.trim()) throw new InputError('the file is empty');
      const isScenario = extensionOf(name) === '.scen' || /^\s*version\s+[\d.]+\s*[\r\n]/i.test(text);
      read ??= isScenario ? scenarioReader(map) : await csvReader(text, map);
      const block = read(text, !part);
      text = '';
      if (block.length > 0) yield block;
    } catch (error) {
      throw located(name, error);
    }
  }
  for await (const part of parts) yield* take(part);
  yield* take();
}

async function csvReader(start: string, map: GridMap): Promise<BlockReader> {
  const table = new TableReader(start, pointLayouts(['from_', 'to_']));
  const [from, to] = [await pointColumn(table, 'from_', map), await pointColumn(table, 'to_', map)];
  return (text, isLast) => table.rows(text, isLast).map((row) => ({ from: from(row), to: to(row) }));
}

function scenarioReader({ grid }: GridMap): BlockReader {
  const fixLineEnds = lineEndFixer();
  let [rest, line] = ['', 0];
  return (text, isLast) => {
    const lines = (rest + fixLineEnds(text)).split('\n');
    rest = isLast ? '' : lines.pop()!;
    if (rest.length > LONGEST_LINE) lines.push(rest);
    return lines.flatMap((content) => {
      line++;
      const fields = content.trim().split(/\s+/);
      if (fields[0] === '') return [];
      if (fields[0].toLowerCase() === 'version') {
        if (Number(fields[1]) === 1) return [];
        throw faultAt(line, 'only scenarios of version 1 are lists of queries');
      }
      // The map's name may hold spaces, so count from the end.
      const numbers = fields.slice(-7, -1).map(Number);
      if (fields.length < 9 || !numbers.every(Number.isSafeInteger)) {
        throw faultAt(line, 'a query is: bucket, map, width, height, start x, start y, goal x, goal y, length');
      }
      const [width, height, fromX, fromY, toX, toY] = numbers;
      if (width !== grid.width || height !== grid.height) {
        throw faultAt(line, `the query is for a ${width}x${height} map, but this one is ${grid.width}x${grid.height}`);
      }
      return { from: [fromX, fromY] as const, to: [toX, toY] as const };
    });
  };
}
