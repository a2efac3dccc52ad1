// Maps as people type them: # is a wall, . is ground, S and E mark the start and goal.
import { InputError } from '../../errors.ts';
import { contains, samePoint, type Point } from '../../map/geometry.ts';
import { createMap, DEFAULT_PROFILE, type GridMap } from '../../map/grid-map.ts';
import { MAX_TERRAINS } from '../../map/limits.ts';
import type { MapDetails } from '../../map/schema.ts';
import type { Task } from '../../task.ts';
import type { Exported, Imported, Source } from '../format.ts';
import type { ImportOptions } from '../schema.ts';
import { checkCellCount, faultAt, quoted, within } from '../shared/faults.ts';
import { lostDetails, terrainsInUse } from '../shared/losses.ts';
import { distinctlyNamed, GROUND, nthColour, settlePalette, WALL, type TerrainStyle } from '../shared/palette.ts';
import { gridFromRows, rowsOf, translate } from '../shared/rows.ts';
import { textLines } from '../syntax/text.ts';
import { drawLegend, GOAL, lineOfCodes, readLegendLine, ROUTE, START, TEXT_WALL } from './legend.ts';
import { STANDARD_TERRAINS } from './moving-ai.ts';

const UNKNOWN = -1;

export function readTextMap({ bytes }: Source, options: ImportOptions, task: Task): Imported {
  const { width, height, symbols, legend } = survey(bytes, task);
  const markers = new Map<string, Point>();
  const found = [...symbols].flatMap((key) => {
    const isAssigned = options.assign?.some((choice) => choice.key === key);
    const terrain =
      legend.get(key) ?? meaningOf(key) ?? (isAssigned ? { ...GROUND, symbol: key, colour: nthColour(1) } : undefined);
    return terrain ? { key, label: key, terrain } : [];
  });
  const redefined = (plain: TerrainStyle): TerrainStyle =>
    legend.get(plain.symbol!) ?? [...legend.values()].find(({ name }) => name === plain.name) ?? plain;
  const standing = legend.size + 2 > MAX_TERRAINS ? [] : [GROUND, TEXT_WALL].map(redefined);
  const { terrains, classes, ids } = settlePalette(found, options, standing);
  const terrainOf = new Int16Array(0x10000).fill(UNKNOWN);
  found.forEach(({ key }, index) => (terrainOf[key.charCodeAt(0)] = ids[index]));

  const rows = cellLines(bytes);
  const grid = gridFromRows({ width, height }, task, (row, y) => {
    const [text, line] = rows.next().value!;
    for (let x = 0; x < text.length; x++) {
      const id = terrainOf[text.charCodeAt(x)];
      if (id === UNKNOWN) throw faultAt(line, unknownSymbol(text, x));
      row[x] = id;
    }
    if (text.length !== width) throw faultAt(line, `the row has ${text.length} cells, but the first has ${width}`);
    for (const { 0: symbol, index } of text.matchAll(/[SE]/gi)) {
      if (legend.has(symbol)) continue;
      if (markers.has(symbol.toUpperCase())) throw faultAt(line, `there is a second ${symbol}, in column ${index + 1}`);
      markers.set(symbol.toUpperCase(), [index, y]);
    }
  });
  const map = createMap(grid, { terrains, cellSize: options.cellSize ?? 1, ...markedRoute(markers) });
  return { map, format: 'Text map', choices: ['cellSize', 'assign'], classes, notes: [] };
}

export function writeTextMap(map: GridMap, name: string, task: Task): Exported {
  checkCellCount(map.grid, 2 ** 30);
  const { codes, lines } = drawLegend(
    distinctlyNamed(terrainsInUse(map)).map((it) =>
      it.name === WALL.name && it.cost === null ? { ...it, symbol: '#' } : it,
    ),
  );
  const ends = markableEnds(map, codes);
  function* parts(): Generator<string> {
    const line = new Uint16Array(map.grid.width);
    for (const [row, y] of rowsOf(map.grid, task)) {
      translate(row, codes, line);
      for (const [index, end] of ends.entries()) if (end[1] === y) line[end[0]] = [START, GOAL][index].charCodeAt(0);
      yield lineOfCodes(line);
    }
    if (lines.length > 0) yield `\n${lines.join('')}`;
  }
  const keepsPlaces = ends.length === map.places.length;
  return { files: [{ name, parts: parts() }], notes: lostDetails(map, keepsPlaces ? ['named points and routes'] : []) };
}

/** A first pass, for the size, the characters in use and the legend, which may follow the rows. */
function survey(
  bytes: Uint8Array,
  task: Task,
): { width: number; height: number; symbols: Set<string>; legend: Map<string, TerrainStyle> } {
  const legend = new Map<string, TerrainStyle>();
  const symbols = new Set<string>();
  const seen = new Uint8Array(0x10000);
  let [width, height] = [0, 0];
  for (const [text, line] of textLines(bytes)) {
    task.checkpoint();
    const entry = within(`line ${line}`, () => readLegendLine(text));
    if (entry) {
      const clash = [...legend.values()].find(({ name, cost }) => name === entry.name && cost !== entry.cost);
      if (clash) throw faultAt(line, `${quoted(entry.name)} already has another cost`);
      legend.set(entry.symbol!, entry);
      continue;
    }
    if (height++ === 0) width = text.length;
    for (let x = 0; x < text.length; x++) {
      if (seen[text.charCodeAt(x)] === 0) symbols.add(text[x]);
      seen[text.charCodeAt(x)] = 1;
    }
  }
  if (height === 0) throw new InputError('there are no rows of cells');
  return { width, height, symbols, legend };
}

function* cellLines(bytes: Uint8Array): Generator<[text: string, line: number], undefined> {
  for (const entry of textLines(bytes)) if (!readLegendLine(entry[0])) yield entry;
}

function meaningOf(symbol: string): TerrainStyle | undefined {
  if ([START, GOAL, ROUTE].includes(symbol.toUpperCase())) return GROUND;
  return symbol === '#' ? TEXT_WALL : STANDARD_TERRAINS.find((terrain) => terrain.symbol === symbol);
}

function unknownSymbol(text: string, x: number): string {
  const [symbol] = text.slice(x, x + 2);
  const legendLine = /^\S$/.test(symbol) ? `, or add a line such as "${symbol} fence: blocked"` : '';
  return `${quoted(symbol)} in column ${x + 1} is no terrain: use # for a wall and . for ground${legendLine}`;
}

function markedRoute(markers: ReadonlyMap<string, Point>): Pick<MapDetails, 'places' | 'routes'> {
  const places = [
    { id: 'start', name: 'Start', at: markers.get(START) },
    { id: 'goal', name: 'Goal', at: markers.get(GOAL) },
  ].flatMap(({ at, ...place }) => (at ? { ...place, at } : []));
  const stops = places.map(({ id }) => id);
  const route = { id: 'route', name: 'Route 1', colour: '#d55e00', visible: true, profile: DEFAULT_PROFILE.id };
  return { places, routes: markers.has(START) ? [{ ...route, stops, search: {} }] : [] };
}

/** The first route's start and goal, if marking them hides nothing but plain ground. */
function markableEnds({ routes, places, grid, terrains }: GridMap, codes: Uint16Array): Point[] {
  const stops = routes[0]?.stops ?? [];
  const ends = [stops[0], stops.at(-1)].flatMap((stop) => places.filter(({ id }) => id === stop).map(({ at }) => at));
  const ground = terrains.find(({ id, name }) => codes[id] === '.'.charCodeAt(0) && name === GROUND.name);
  const onGround = ends.every((end) => contains(grid, end) && grid.get(...end) === ground?.id);
  return ends.length === 2 && onGround && !samePoint(ends[0], ends[1]) ? ends : [];
}
