import { InputError } from '../../errors.ts';
import { colourAlong } from '../../map/colour.ts';
import { STARTER_TERRAINS } from '../../map/grid-map.ts';
import { MAX_TERRAINS } from '../../map/limits.ts';
import type { Terrain } from '../../map/schema.ts';
import type { SourceClass } from '../format.ts';
import type { ImportOptions } from '../schema.ts';
import { listed, quoted } from './faults.ts';

export type TerrainStyle = Omit<Terrain, 'id'>;

/** A colour, tag, tile or value in a source, and the terrain that it becomes unless the user says otherwise. */
export interface Found {
  readonly key: string;
  readonly label: string;
  /** As the source shows it, where that is not the terrain's colour. */
  readonly colour?: string;
  readonly terrain: TerrainStyle;
}

export interface Palette {
  readonly terrains: Terrain[];
  readonly classes: SourceClass[];
  /** The terrain id of each thing found. */
  readonly ids: Uint8Array;
}

export const [GROUND, WALL]: readonly TerrainStyle[] = STARTER_TERRAINS;

/** Settles which terrain each thing found becomes. The `standing` terrains come first, used or not. */
export function settlePalette(
  found: readonly Found[],
  { assign = [] }: ImportOptions,
  standing: readonly TerrainStyle[] = [GROUND, WALL],
): Palette {
  const keys = new Set(found.map(({ key }) => key));
  const stray = assign.find(({ key }) => !keys.has(key));
  if (stray) throw new InputError(`there is no ${quoted(stray.key)} to assign, only ${listed([...keys], 20)}`);

  const chosen = new Map(assign.map(({ key, terrain }) => [key, terrain]));
  const offered = [...STARTER_TERRAINS, ...found.map(({ terrain }) => terrain), ...standing];
  const known = new Map<string, TerrainStyle>(offered.map((style) => [style.name, style]));
  const terrains = new Map<string, Terrain>();
  const enrol = (style: TerrainStyle): Terrain => {
    if (!terrains.has(style.name)) {
      if (terrains.size === MAX_TERRAINS) throw new InputError(`a map holds at most ${MAX_TERRAINS} terrains`);
      const taken = [...terrains.values()].some(({ symbol }) => symbol === style.symbol);
      terrains.set(style.name, { ...style, id: terrains.size, symbol: taken ? null : style.symbol });
    }
    return terrains.get(style.name)!;
  };
  standing.forEach(enrol);
  const outcomes = found.map(({ key, colour, terrain }) => {
    const name = chosen.get(key) ?? terrain.name;
    return enrol(known.get(name) ?? { ...terrain, name, colour: colour ?? terrain.colour });
  });
  for (const { terrain, cost } of assign) {
    if (cost !== undefined && terrains.has(terrain)) terrains.get(terrain)!.cost = cost;
  }
  return {
    terrains: [...terrains.values()],
    classes: found.map(({ key, label, colour, terrain }, index) => ({
      key,
      label,
      colour: colour ?? terrain.colour,
      terrain: outcomes[index].name,
    })),
    ids: Uint8Array.from(outcomes, ({ id }) => id),
  };
}

/** Sand through green to deep blue. It darkens all the way, so it reads without colour vision. */
const RAMP = ['#f4efd3', '#bfdcae', '#6dbcb0', '#3a86ae', '#35478c'];

/** `share` runs from 0 to 1. */
export function rampColour(share: number): string {
  return colourAlong(RAMP, share);
}

/** A colour for the nth of any number of things, far along the ramp from those of its neighbours. */
export function nthColour(index: number): string {
  return rampColour((index * 0.618034) % 1);
}

/** Readers tell terrains apart by name, so an export numbers those that share one. */
export function distinctlyNamed(terrains: readonly Terrain[]): Terrain[] {
  return terrains.map((terrain, index) =>
    terrains.findIndex(({ name }) => name === terrain.name) === index
      ? terrain
      : { ...terrain, name: `${terrain.name.slice(0, 190)} (${terrain.id})` },
  );
}
