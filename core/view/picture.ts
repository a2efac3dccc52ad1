import { CHUNK_SIZE, sealChunk } from '../map/chunk.ts';
import { packedColour } from '../map/colour.ts';
import type { Size } from '../map/geometry.ts';
import type { GridMap } from '../map/grid-map.ts';
import { Grid } from '../map/grid.ts';
import { MAX_TERRAINS } from '../map/limits.ts';
import { TilePyramid, TOP_LEVEL } from './pyramid.ts';

const pyramid = new TilePyramid('terrain');

/** The whole map as RGBA, row by row, shrunk if need be so that its longer side is `maxSide`. */
export function renderPicture({ grid, terrains }: GridMap, maxSide: number): Size & { pixels: Uint8Array } {
  const scale = Math.max(1, Math.max(grid.width, grid.height) / maxSide);
  const [width, height] = [grid.width, grid.height].map((side) => Math.max(1, Math.round(side / scale)));
  // The pyramid goes in halves and keeps thin lines; averaging colours does the rest, and smooths the edges.
  const source = levelOf(grid, Math.min(TOP_LEVEL, Math.floor(Math.log2(scale))));
  const colours = new Int32Array(MAX_TERRAINS);
  for (const { id, colour } of terrains) colours[id] = packedColour(colour);

  const pixels = new Uint8Array(4 * width * height);
  for (let y = 0; y < height; y++) {
    const [top, bottom] = share(y, height, source.height);
    const band = source.read({ x: 0, y: top, width: source.width, height: bottom - top });
    for (let x = 0; x < width; x++) {
      const [left, right] = share(x, width, source.width);
      let [red, green, blue] = [0, 0, 0];
      for (let row = 0; row < band.length; row += source.width) {
        for (let at = row + left; at < row + right; at++) {
          const colour = colours[band[at]];
          red += colour >> 16;
          green += (colour >> 8) & 0xff;
          blue += colour & 0xff;
        }
      }
      const count = (right - left) * (bottom - top);
      const pixel = 4 * (y * width + x);
      pixels[pixel] = red / count;
      pixels[pixel + 1] = green / count;
      pixels[pixel + 2] = blue / count;
      pixels[pixel + 3] = 0xff;
    }
  }
  return { width, height, pixels };
}

/** The items, of `total`, that fall to one of `parts` equal parts: at least one. */
function share(part: number, parts: number, total: number): [first: number, end: number] {
  const first = Math.floor((part * total) / parts);
  return [first, Math.max(first + 1, Math.floor(((part + 1) * total) / parts))];
}

/** A level of the pyramid as a grid whose chunks are its tiles. */
function levelOf(grid: Grid, level: number): Grid {
  if (level === 0) return grid;
  const size = { width: Math.ceil(grid.width / 2 ** level), height: Math.ceil(grid.height / 2 ** level) };
  const columns = Math.ceil(size.width / CHUNK_SIZE);
  const chunks = Array.from({ length: columns * Math.ceil(size.height / CHUNK_SIZE) }, (_, index) => {
    const tile = pyramid.tile(grid, level, index % columns, Math.floor(index / columns));
    return typeof tile === 'number' ? tile : sealChunk(tile);
  });
  return new Grid(size, chunks);
}
