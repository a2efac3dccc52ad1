import { InputError } from '../../errors.ts';
import { channelsOf, hexColour, packChannels } from '../../map/colour.ts';
import { terrainSchema } from '../../map/schema.ts';
import type { Task } from '../../task.ts';
import type { Source } from '../format.ts';
import { decodePicture } from '../pictures/decode.ts';
import { MAX_PIXELS, type Picture } from '../pictures/picture.ts';
import { within } from '../shared/faults.ts';
import { namedFile } from '../shared/files.ts';
import { nthColour, type TerrainStyle } from '../shared/palette.ts';
import { shaped } from '../syntax/shape.ts';
import { blocks } from './collision.ts';
import { tilesetSchema, type TiledMap, type Tileset } from './schema.ts';
import { parseTiled } from './tmx.ts';

/** Along each side of a tile, for its colour. */
const SAMPLED_PIXELS = 64;

export interface Tile {
  readonly label: string;
  readonly blocked: boolean | undefined;
  /** Where its properties give a terrain's name or a cost. */
  readonly terrain: TerrainStyle | undefined;
  /** The mean colour of its picture. */
  colour(): string;
}

interface LoadedTileset extends Tileset {
  readonly firstgid: number;
  /** The file that its picture's path is relative to. */
  readonly file: Source;
  picture?: Picture | null;
}

/** Looks tiles up by id across a map's tilesets. */
export class Tiles {
  /** Tileset files that could not be found. */
  readonly missing: string[] = [];
  readonly #tilesets: LoadedTileset[];
  readonly #known = new Map<number, Tile>();
  #pixelsHeld = 0;

  constructor(map: TiledMap, source: Source, task: Task) {
    const tilesets = map.tilesets.map((entry): LoadedTileset => {
      const { source: path, firstgid } = entry;
      const file = path === undefined ? undefined : namedFile(source, path);
      if (file) {
        const tileset = within(file.name, () => shaped(tilesetSchema, parseTiled(file, 'tileset', task)));
        return { ...tileset, firstgid, file };
      }
      if (path !== undefined) this.missing.push(path);
      return { ...entry, file: source };
    });
    this.#tilesets = tilesets.sort((a, b) => b.firstgid - a.firstgid);
  }

  get(id: number): Tile {
    let tile = this.#known.get(id);
    if (!tile) this.#known.set(id, (tile = this.#describe(id)));
    if (this.#known.size > 1 << 16) throw new InputError('the map uses more than 65,536 different tiles');
    return tile;
  }

  #withPicture(tileset: LoadedTileset): LoadedTileset {
    if (tileset.picture === undefined && this.#pixelsHeld < MAX_PIXELS) {
      tileset.picture = pictureOf(tileset);
      if (tileset.picture) this.#pixelsHeld += tileset.picture.width * tileset.picture.height;
    }
    return tileset;
  }

  #describe(id: number): Tile {
    const tileset = this.#tilesets.find(({ firstgid }) => firstgid <= id);
    const index = id - (tileset?.firstgid ?? 0);
    const label = `${tileset?.name.slice(0, 100) || 'tile'} ${tileset?.name ? index : id}`;
    const colour = (): string => (tileset && meanColour(this.#withPicture(tileset), index)) ?? nthColour(id);
    const entry = tileset?.tiles.find((tile) => tile.id === index);
    if (!entry) return { label, colour, blocked: undefined, terrain: undefined };
    const { properties, objectgroup } = entry;
    const blocked = blocks(entry.class || entry.type, properties) ?? (objectgroup?.objects.length ? true : undefined);
    if (!properties.has('cost') && !properties.get('terrain')) return { label, colour, blocked, terrain: undefined };
    const cost = blocked ? null : Number(properties.get('cost') ?? 1);
    const name = properties.get('terrain') || (blocked ? label : `cost ${cost}`);
    const style = {
      id: 0,
      name: typeof name === 'string' ? name : label,
      colour: colour(),
      symbol: properties.get('symbol') ?? null,
      cost,
    };
    return {
      label,
      colour,
      blocked,
      terrain: within(`the properties of ${label}`, () => shaped(terrainSchema, style)),
    };
  }
}

/** Colours only help people to tell tiles apart, so a picture that is missing or unreadable does no harm. */
function pictureOf({ file, image }: LoadedTileset): Picture | null {
  const source = image === undefined ? undefined : namedFile(file, image);
  try {
    return source ? decodePicture(source) : null;
  } catch (error) {
    if (error instanceof InputError) return null;
    throw error;
  }
}

function meanColour(tileset: LoadedTileset, index: number): string | undefined {
  const { picture, tilewidth, tileheight, margin, spacing } = tileset;
  if (!picture) return undefined;
  const columns = Math.floor((picture.width - margin + spacing) / (tilewidth + spacing));
  const left = margin + (index % columns) * (tilewidth + spacing);
  const top = margin + Math.floor(index / columns) * (tileheight + spacing);
  const row = new Uint32Array(picture.width);
  const sums = [0, 0, 0];
  let weight = 0;
  for (let y = top; y < Math.min(picture.height, top + Math.min(tileheight, SAMPLED_PIXELS)); y++) {
    picture.readRow(y, row);
    for (const pixel of row.subarray(left, left + Math.min(tilewidth, SAMPLED_PIXELS))) {
      channelsOf(pixel).forEach((level, channel) => (sums[channel] += level * (pixel >>> 24)));
      weight += pixel >>> 24;
    }
  }
  return weight > 0 ? hexColour(packChannels(sums.map((sum) => Math.round(sum / weight)))) : undefined;
}
