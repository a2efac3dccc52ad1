import { chunkName, CHUNK_CELLS, CHUNK_SIZE, type Chunk } from '../../core/map/chunk.ts';
import { digestOfText } from '../../core/map/digest.ts';
import type { Grid } from '../../core/map/grid.ts';
import { TilePyramid } from '../../core/view/pyramid.ts';
import type { TileAddress } from '../operations/tiles.ts';
import type { Tile } from '../service/api.ts';
import type { CacheEntry } from './cache-table.ts';

/** A tile made from fewer painted chunks than this is quick to make again. */
const WORTH_STORING = 32;
/** A map of fewer painted chunks than this, 4096 by 4096 cells, is loaded whole within a tenth of a second. */
const WORTH_AN_OVERVIEW = 256;
/** About the most texels across which a window shows a whole map. */
const OVERVIEW_SIDE = 1600;

/**
 * The map's own tiles. Those that take many chunks to make are kept in the file's cache, one entry for each place,
 * so that a city shows whole before any of it is loaded.
 */
export class TerrainTiles {
  readonly #pyramid = new TilePyramid('terrain');
  readonly #read: (key: string) => Uint8Array | undefined;
  readonly #keep: (entry: CacheEntry) => void;

  constructor(read: (key: string) => Uint8Array | undefined, keep: (entry: CacheEntry) => void) {
    this.#read = read;
    this.#keep = keep;
  }

  tile(grid: Grid, { level, column, row }: TileAddress): Tile {
    const side = CHUNK_SIZE << level;
    const chunks = grid
      .chunksIn({ x: column * side, y: row * side, width: side, height: side })
      .map((index) => grid.chunks[index]);
    if (countPainted(chunks) < WORTH_STORING) return this.#pyramid.tile(grid, level, column, row);

    // An entry is the tile, then a digest of what it shows.
    const key = `at:tile1:${level}:${column}:${row}`;
    const subject = Buffer.from(digestOfText(`${grid.width} ${grid.height} ${chunks.map(chunkName).join()}`));
    const stored = this.#read(key);
    if (stored && subject.equals(stored.subarray(CHUNK_CELLS))) {
      this.#pyramid.recall(grid, level, column, row, stored);
      return stored.slice(0, CHUNK_CELLS);
    }
    const tile = this.#pyramid.tile(grid, level, column, row);
    if (typeof tile !== 'number') this.#keep([key, Buffer.concat([tile, subject])]);
    return tile;
  }
}

/** The entries that show a whole map. They are made with its file, while all its cells are at hand. */
export function overviewEntries(grid: Grid): CacheEntry[] {
  const entries: CacheEntry[] = [];
  if (countPainted(grid.chunks) < WORTH_AN_OVERVIEW) return entries;
  const tiles = new TerrainTiles(
    () => undefined,
    (entry) => entries.push(entry),
  );
  const levelFor = (texels: number): number => Math.ceil(Math.log2(Math.max(grid.width, grid.height) / texels));
  for (let level = Math.max(0, levelFor(OVERVIEW_SIDE)); level <= levelFor(CHUNK_SIZE); level++) {
    for (let row = 0; row << level < grid.rows; row++) {
      for (let column = 0; column << level < grid.columns; column++) tiles.tile(grid, { level, column, row });
    }
  }
  return entries;
}

function countPainted(chunks: readonly Chunk[]): number {
  return chunks.filter((chunk) => typeof chunk !== 'number').length;
}
