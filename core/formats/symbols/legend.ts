// Which character stands for which terrain in text, and the lines under a map that say so.
import { InputError } from '../../errors.ts';
import { MAX_COST, MIN_COST } from '../../map/limits.ts';
import type { Terrain } from '../../map/schema.ts';
import { quoted } from '../shared/faults.ts';
import { GROUND, nthColour, WALL, type TerrainStyle } from '../shared/palette.ts';
import { decimal } from '../syntax/text.ts';
import { STANDARD_TERRAINS } from './moving-ai.ts';

export const [START, GOAL, ROUTE] = ['S', 'E', '*'];
export const TEXT_WALL: TerrainStyle = { ...WALL, symbol: '#' };

const SUBSTITUTES = '#~%&=:^!?abcdfghijklmnpqrtuvwxyzABCDFHIJKLMNPQRUVXYZ0123456789';
/** Accented Latin letters follow, of which there are enough for any palette. */
const FIRST_LETTER = 0x100;

export interface Legend {
  /** The UTF-16 code that draws each terrain id. */
  readonly codes: Uint16Array;
  /** A line for each terrain other than plain ground and wall. */
  readonly lines: string[];
}

/** Terrains keep their symbols, unless one is missing, is a mark or is taken. */
export function drawLegend(terrains: readonly Terrain[], marks: readonly string[] = []): Legend {
  const codes = new Uint16Array(256);
  const taken = new Set([START, GOAL, ROUTE, ...marks]);
  const claim = (id: number, symbol: string): void => {
    codes[id] = symbol.charCodeAt(0);
    taken.add(symbol);
  };
  for (const { id, symbol } of terrains) if (symbol?.length === 1 && !taken.has(symbol)) claim(id, symbol);
  for (const { id, cost } of terrains) {
    for (let next = cost === null ? 0 : 1; codes[id] === 0; next++) {
      const symbol = SUBSTITUTES[next] ?? String.fromCharCode(FIRST_LETTER + next);
      if (!taken.has(symbol)) claim(id, symbol);
    }
  }
  const lines = terrains.flatMap(({ id, name, cost }) => {
    const symbol = String.fromCharCode(codes[id]);
    const isPlain = [GROUND, TEXT_WALL].some((it) => it.symbol === symbol && it.name === name && it.cost === cost);
    return isPlain ? [] : `${symbol} ${name.replaceAll(/\s/g, ' ')}: ${cost === null ? 'blocked' : `cost ${cost}`}\n`;
  });
  return { codes, lines };
}

/** Undefined if the line is not of the form `~ water: blocked` or `= road: cost 0.5`. */
export function readLegendLine(text: string): TerrainStyle | undefined {
  const match = /^(\S) (.{1,200}): *(?:blocked|cost +(\S+))$/iu.exec(text);
  if (!match) return undefined;
  const [, symbol, name, price] = match;
  const cost = price === undefined ? null : decimal(price);
  if (cost !== null && !(cost >= MIN_COST && cost <= MAX_COST)) {
    throw new InputError(`a cost is a number from ${MIN_COST} to ${MAX_COST}, not ${quoted(price)}`);
  }
  const standard = STANDARD_TERRAINS.find((terrain) => terrain.name === name);
  const colour = standard?.colour ?? (cost === null ? WALL.colour : nthColour(symbol.charCodeAt(0)));
  return { name, colour, symbol, cost };
}

export function lineOfCodes(codes: Uint16Array): string {
  return `${new TextDecoder('utf-16le').decode(codes)}\n`;
}
