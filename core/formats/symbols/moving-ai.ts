// The `.map` files of the Moving AI benchmarks: https://movingai.com/benchmarks/formats.html
import { InputError } from '../../errors.ts';
import type { Size } from '../../map/geometry.ts';
import { createMap, type GridMap } from '../../map/grid-map.ts';
import type { Task } from '../../task.ts';
import type { Exported, Imported, Source } from '../format.ts';
import type { ImportOptions } from '../schema.ts';
import { checkCellCount, faultAt, quoted } from '../shared/faults.ts';
import { lostDetails, lostTerrains, terrainsInUse } from '../shared/losses.ts';
import { GROUND, settlePalette, WALL, type TerrainStyle } from '../shared/palette.ts';
import { gridFromRows, rowsOf, translate } from '../shared/rows.ts';
import { declaredEncoding, wholeText } from '../syntax/text.ts';

export const STANDARD_TERRAINS: readonly TerrainStyle[] = [
  GROUND,
  WALL,
  { name: 'grass', colour: '#c3dcab', symbol: 'G', cost: 1 },
  { name: 'swamp', colour: '#cfb27c', symbol: 'S', cost: 1 },
  { name: 'trees', colour: '#4f8a6b', symbol: 'T', cost: null },
  { name: 'water', colour: '#8fc1e3', symbol: 'W', cost: null },
  { name: 'out of bounds', colour: '#272b33', symbol: 'O', cost: null },
];

const [LINE_FEED, RETURN, SPACE] = [10, 13, 32];
const NO_TERRAIN = 0x80;

export function readMovingAi(source: Source, options: ImportOptions, task: Task): Imported {
  const isUtf8 = declaredEncoding(source.bytes) === 'utf-8';
  const bytes = isUtf8 ? source.bytes : new TextEncoder().encode(wholeText(source.bytes));
  const found = STANDARD_TERRAINS.map((terrain) => ({ key: terrain.symbol!, label: terrain.symbol!, terrain }));
  const { terrains, classes, ids } = settlePalette(found, options, STANDARD_TERRAINS);
  const terrainOf = new Uint8Array(256).fill(NO_TERRAIN);
  found.forEach(({ key }, index) => (terrainOf[key.charCodeAt(0)] = ids[index]));

  const { size, end } = readHeader(bytes);
  let at = end;
  const grid = gridFromRows(size, task, (row, y) => {
    at = skipBlanks(bytes, at);
    if (at === bytes.length) throw new InputError(`the file ends after ${y} of its ${size.height} rows`);
    const next = at + row.length;
    if (next > bytes.length || bytes[next] > SPACE || !readRow(bytes, at, terrainOf, row) || !endsLine(bytes, next)) {
      throw rowFault(bytes, at, size.width, terrainOf);
    }
    at = next;
  });
  at = skipBlanks(bytes, at);
  if (at < bytes.length) throw faultAt(lineOf(bytes, at), `there are more rows than the header's ${size.height}`);
  const map = createMap(grid, { terrains, cellSize: options.cellSize ?? 1 });
  return { map, format: 'Moving AI map', choices: ['cellSize', 'assign'], classes, notes: [] };
}

export function writeMovingAi(map: GridMap, name: string, task: Task): Exported {
  const { width, height } = map.grid;
  checkCellCount(map.grid, 2 ** 30);
  const symbolOf = new Uint8Array(256);
  const changed = terrainsInUse(map).filter(({ id, symbol, cost }) => {
    const alike = STANDARD_TERRAINS.filter((standard) => (standard.cost === null) === (cost === null));
    const written = alike.find((standard) => standard.symbol === symbol) ?? alike[0];
    symbolOf[id] = written.symbol!.charCodeAt(0);
    return written.cost !== cost || (written.symbol !== symbol && symbol !== '#');
  });
  function* parts(): Generator<string | Uint8Array> {
    yield `type octile\nheight ${height}\nwidth ${width}\nmap\n`;
    for (const [row] of rowsOf(map.grid, task)) {
      yield translate(row, symbolOf, new Uint8Array(width + 1)).fill(LINE_FEED, width);
    }
  }
  const fate = 'A .map file has seven fixed terrains, so these are only blocked or of cost 1';
  return { files: [{ name, parts: parts() }], notes: [...lostTerrains(changed, fate), ...lostDetails(map)] };
}

function readHeader(bytes: Uint8Array): { size: Size; end: number } {
  // One character a byte, so that places in the text are places in the file.
  const text = String.fromCharCode(...bytes.subarray(0, 1024));
  const mapLine = /^[ \t]*map[ \t]*$/im.exec(text);
  if (!mapLine) throw new InputError('the header has no line "map" before the rows');
  const [width, height] = ['width', 'height'].map((field) => {
    const match = new RegExp(`\\b${field}[ \\t]+(.*)`, 'i').exec(text.slice(0, mapLine.index));
    if (!match) throw new InputError(`the header gives no ${field}`);
    if (/^\d+\s*$/.test(match[1])) return Number(match[1]);
    throw faultAt(lineOf(bytes, match.index), `the ${field} ${quoted(match[1])} is not a whole number`);
  });
  return { size: { width, height }, end: mapLine.index + mapLine[0].length };
}

/** False if a byte is no terrain. */
function readRow(bytes: Uint8Array, start: number, terrainOf: Uint8Array, row: Uint8Array): boolean {
  let seen = 0;
  for (let x = 0; x < row.length; x++) seen |= row[x] = terrainOf[bytes[start + x]];
  return seen < NO_TERRAIN;
}

function skipBlanks(bytes: Uint8Array, from: number): number {
  let at = from;
  while (at < bytes.length && bytes[at] <= SPACE) at++;
  return at;
}

function endsLine(bytes: Uint8Array, at: number): boolean {
  const next = skipBlanks(bytes, at);
  return next === bytes.length || bytes.subarray(at, next).some((byte) => byte === LINE_FEED || byte === RETURN);
}

function rowFault(bytes: Uint8Array, start: number, width: number, terrainOf: Uint8Array): InputError {
  let at = start;
  while (at < bytes.length && terrainOf[bytes[at]] !== NO_TERRAIN) at++;
  const line = lineOf(bytes, start);
  if (endsLine(bytes, at)) return faultAt(line, `the row has ${at - start} cells, but the header's width is ${width}`);
  const [symbol] = new TextDecoder().decode(bytes.slice(at, at + 4));
  return faultAt(line, `${quoted(symbol)} in column ${at - start + 1} is none of the terrains . G S @ O T W`);
}

function lineOf(bytes: Uint8Array, place: number): number {
  let line = 1;
  for (let at = 0; at < place; at++) {
    if (bytes[at] === LINE_FEED || (bytes[at] === RETURN && bytes[at + 1] !== LINE_FEED)) line++;
  }
  return line;
}
