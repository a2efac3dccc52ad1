// The colour of each byte of a tile.
import { colourAlong, greyOf, packedColour, rgbOf } from '../../../core/map/colour.ts';
import { terrainCosts } from '../../../core/map/grid-map.ts';
import type { Rules, Terrain } from '../../../core/map/schema.ts';
import type { ShownLayer } from '../../state/workspace.ts';

// Each ramp changes steadily in lightness, so it reads the same with any colour vision.
export const COST_RAMP = ['#fffbe6', '#fed98e', '#fe9929', '#c2410c'];
export const BLOCKED_COLOUR = '#2b303b';
const REACH_RAMP = ['#fde725', '#5ec962', '#21918c', '#3b528b', '#440154'];
const HEAT_RAMP = ['#fdb42f', '#f0642e', '#d01c4f', '#800f7e', '#2a0a6b'];
const BACKDROP_RAMP = ['#9aa1ad', '#c4c9d1', '#ffffff'];
const SEARCH_RAMP = ['#38bdf8', '#6366f1', '#c026d3'];
/** Okabe and Ito's colours. */
const REGION_COLOURS = ['#56b4e9', '#e69f00', '#009e73', '#cc79a7', '#f0e442', '#0072b2', '#d55e00'];

export function terrainPalette(terrains: readonly Terrain[]): Uint8Array {
  const colours = new Map(terrains.map(({ id, colour }) => [id, colour]));
  return paletteOf((id) => [colours.get(id) ?? BLOCKED_COLOUR, 1]);
}

/** The map in pale greys, so that its own colours are not taken for those of a layer. */
export function backdropPalette(terrains: readonly Terrain[]): Uint8Array {
  const paled = (colour: string): string => colourAlong(BACKDROP_RAMP, greyOf(packedColour(colour)) / 255);
  return terrainPalette(terrains.map((terrain) => ({ ...terrain, colour: paled(terrain.colour) })));
}

/** The least and greatest cost of the terrains that can be crossed. */
export function costRange(terrains: readonly Terrain[], rules: Rules): [least: number, most: number] {
  const passable = terrainCosts(terrains, rules).filter(Number.isFinite);
  return [Math.min(...passable), Math.max(...passable)];
}

export function costPalette(terrains: readonly Terrain[], rules: Rules): Uint8Array {
  const costs = terrainCosts(terrains, rules);
  const [least, most] = costRange(terrains, rules);
  // Costs are compared by ratio, so one dear terrain does not make all the others look alike.
  const span = Math.log(most / least) || 1;
  return paletteOf((id) => [
    costs[id] === Infinity ? BLOCKED_COLOUR : colourAlong(COST_RAMP, Math.log(costs[id] / least) / span),
    1,
  ]);
}

export function layerPalette({ kind, layer }: ShownLayer): Uint8Array {
  return paletteOf((byte) => {
    if (byte === 0) return ['#000000', 0];
    const share = Math.min(1, (byte - 1) / Math.max(1, layer.levels - 1));
    if (kind === 'reach') return [colourAlong(REACH_RAMP, share), 0.62];
    if (kind === 'heat') return [colourAlong(HEAT_RAMP, share), 0.75 + 0.25 * share];
    return [REGION_COLOURS[(byte - 1) % REGION_COLOURS.length], kind === 'regions' ? 0.6 : 0.4];
  });
}

export const SEARCH_PALETTE = paletteOf((byte) => [colourAlong(SEARCH_RAMP, byte / 255), byte === 0 ? 0 : 0.5]);

/** Takes the glare off a map in a dark window. */
export function dimmed(palette: Uint8Array): Uint8Array {
  return palette.map((value, index) => value * [0.8, 0.82, 0.86, 1][index % 4]);
}

function paletteOf(colourOf: (byte: number) => [colour: string, opacity: number]): Uint8Array {
  const palette = new Uint8Array(4 * 256);
  for (let byte = 0; byte < 256; byte++) {
    const [colour, opacity] = colourOf(byte);
    palette.set(
      [...rgbOf(colour), 255].map((channel) => Math.round(channel * opacity)),
      4 * byte,
    );
  }
  return palette;
}
