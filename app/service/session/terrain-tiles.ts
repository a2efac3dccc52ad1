import { chunkName, CHUNK_CELLS, CHUNK_SIZE } from '../../../core/map/chunk.ts';
import { digestOfText } from '../../../core/map/digest.ts';
import type { Grid } from '../../../core/map/grid.ts';
import { TilePyramid } from '../../../core/view/pyramid.ts';
import { tileAt, type TileAddress } from '../../operations/tiles.ts';
import type { MapFile } from '../../store/map-file.ts';
import type { CacheKeeper } from '../../workers/cache-keeper.ts';
import type { Tile } from '../api.ts';

/** A tile made from fewer painted chunks than this is quick to make again. */
const WORTH_STORING = 32;
const DIGEST_LENGTH = 32;

/**
 * The map's own tiles. Those that take many chunks to make are kept in the file's cache, one entry for each place,
 * so that a reopened city shows whole before any of it is loaded.
 */
export class TerrainTiles {
  readonly #pyramid = new TilePyramid('terrain');
  readonly #file: MapFile;
  readonly #keeper: CacheKeeper;

  constructor(file: MapFile, keeper: CacheKeeper) {
    this.#file = file;
    this.#keeper = keeper;
  }

  tile(grid: Grid, address: TileAddress): Tile {
    const { level, column, row } = address;
    const side = CHUNK_SIZE << level;
    const chunks = grid
      .chunksIn({ x: column * side, y: row * side, width: side, height: side })
      .map((index) => grid.chunks[index]);
    if (chunks.filter((chunk) => typeof chunk !== 'number').length < WORTH_STORING)
      return tileAt(this.#pyramid, grid, address);

    // An entry is the tile, then a digest of what it shows.
    const key = `at:tile1:${level}:${column}:${row}`;
    const names = chunks.map(chunkName);
    const subject = Buffer.from(digestOfText(`${grid.width} ${grid.height} ${names.join()}`));
    const stored = this.#file.cache.get(key);
    if (stored && subject.equals(stored.subarray(CHUNK_CELLS))) return stored.slice(0, CHUNK_CELLS);
    const tile = tileAt(this.#pyramid, grid, address);
    if (typeof tile !== 'number')
      this.#keeper.take([[key, Buffer.concat([tile, subject], CHUNK_CELLS + DIGEST_LENGTH)]]);
    return tile;
  }
}
