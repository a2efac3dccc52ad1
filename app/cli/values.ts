// Parsers for options' values. They keep the limits of `core/map/schema.ts`, which is too slow to load for one route.
import { InvalidArgumentError } from 'commander';
import type { ImportOptions } from '../../core/formats/schema.ts';
import type { Rect, Size } from '../../core/map/geometry.ts';
import { MAX_COST, MAX_SIDE, MIN_COST } from '../../core/map/limits.ts';

type Parser<Value> = (text: string) => Value;

export interface CostFlag {
  readonly terrain: string;
  readonly cost: number | null;
}

const DECIMAL = /^\s*[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?\s*$/i;

/** NaN for all but plain decimals: `Number` alone reads '' as 0 and '0x10' as 16. */
export function decimal(text: string): number {
  return DECIMAL.test(text) ? Number(text) : NaN;
}

function refuse(expected: string): never {
  throw new InvalidArgumentError(`Expected ${expected}.`);
}

export function numberIn(least: number, most: number): Parser<number> {
  return (text) => {
    const value = decimal(text);
    return value >= least && value <= most ? value : refuse(`a number from ${least} to ${most}`);
  };
}

export function integerIn(least: number, most: number): Parser<number> {
  return (text) => {
    const value = decimal(text);
    return isIntegerIn(value, least, most) ? value : refuse(`a whole number from ${least} to ${most}`);
  };
}

function isIntegerIn(value: number, least: number, most: number): boolean {
  return Number.isInteger(value) && value >= least && value <= most;
}

export const seed = integerIn(Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);

export function size(text: string): Size {
  const sides = text.split(/[x×]/i).map(decimal);
  if (sides.length !== 2 || !sides.every((side) => isIntegerIn(side, 1, MAX_SIDE))) {
    refuse(`WxH, each from 1 to ${MAX_SIDE} cells`);
  }
  return { width: sides[0], height: sides[1] };
}

export function rect(text: string): Rect {
  const numbers = text.split(',').map(decimal);
  const fits = (value: number, index: number): boolean => isIntegerIn(value, index < 2 ? -MAX_SIDE : 1, 10 * MAX_SIDE);
  if (numbers.length !== 4 || !numbers.every(fits)) refuse('X,Y,W,H in whole cells, with W and H at least 1');
  const [x, y, width, height] = numbers;
  return { x, y, width, height };
}

function cost(text: string): number | null {
  if (text.trim().toLowerCase() === 'blocked') return null;
  const value = decimal(text);
  if (value >= MIN_COST && value <= MAX_COST) return value;
  return refuse(`a cost above 0 (from ${MIN_COST} to ${MAX_COST}), or "blocked"`);
}

/** Splits at the last `=`, since a symbol may be `=` and a tag holds one. */
function pair(text: string, form: string): [string, string] {
  const [, left, right] = /^(.+)=([^=]+)$/.exec(text) ?? refuse(form);
  return [left, right];
}

export function terrainCost(text: string): CostFlag {
  const [terrain, value] = pair(text, 'TERRAIN=NUMBER or TERRAIN=blocked');
  return { terrain, cost: cost(value) };
}

export function assignment(text: string): NonNullable<ImportOptions['assign']>[number] {
  const form = 'KEY=TERRAIN or KEY=TERRAIN:COST';
  const [key, value] = pair(text, form);
  const [, terrain, price] = /^([^:]{1,200})(?::(.+))?$/.exec(value) ?? refuse(form);
  return price === undefined ? { key, terrain } : { key, terrain, cost: cost(price) };
}

export function repeated<Value>(parse: Parser<Value>): (text: string, earlier?: Value[]) => Value[] {
  return (text, earlier = []) => [...earlier, parse(text)];
}
