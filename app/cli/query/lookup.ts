import { InputError } from '../../../core/errors.ts';
import type { Terrain } from '../../../core/map/schema.ts';
import type { NamedMap } from '../maps.ts';

const MOST_NAMES_LISTED = 20;

/** The one item of a map that the user names. Letter case counts only where it must. */
export function lookUp<Item extends { readonly name: string }>(
  { path }: NamedMap,
  kind: string,
  items: readonly Item[],
  name: string,
): Item {
  const exact = items.filter((item) => item.name === name);
  const found = exact.length > 0 ? exact : items.filter((item) => item.name.toLowerCase() === name.toLowerCase());
  if (found.length === 1) return found[0];
  if (found.length > 1) throw new InputError(`${path}: more than one ${kind} is named "${name}"`);
  const names = items.slice(0, MOST_NAMES_LISTED).map((item) => item.name);
  if (items.length > names.length) names.push('and more');
  throw new InputError(`${path}: no ${kind} is named "${name}"; it has ${names.join(', ') || 'none'}`);
}

export function findTerrain(source: NamedMap, nameOrSymbol: string): Terrain {
  const { terrains } = source.map;
  return terrains.find(({ symbol }) => symbol === nameOrSymbol) ?? lookUp(source, 'terrain', terrains, nameOrSymbol);
}
