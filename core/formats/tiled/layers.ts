import { InputError } from '../../errors.ts';
import { boundsOfRects, wholeOf, type Position, type Rect } from '../../map/geometry.ts';
import type { Source } from '../format.ts';
import { parsing, quoted } from '../shared/faults.ts';
import { unpack } from '../shared/files.ts';
import { blocks } from './collision.ts';
import type { Block, Layer, TiledMap } from './schema.ts';

/** The top four bits of a tile id flip and turn it. */
const ID_BITS = 0x0fffffff;

/** A layer with what its groups pass down to it. */
export interface PlacedLayer {
  readonly layer: Layer;
  /** In pixels. */
  readonly offset: Position;
  readonly isCollision: boolean;
  /** Its tiles' places, in tiles. */
  readonly blocks: readonly Block[];
}

/** From the bottom up. Hidden layers are left out unless they are for collision, as those are usually hidden. */
export function flattenLayers(map: TiledMap): PlacedLayer[] {
  const flatten = (layers: readonly Layer[], [x, y]: Position, inherited: boolean, shown: boolean): PlacedLayer[] =>
    layers.flatMap((layer) => {
      const offset = [x + layer.offsetx, y + layer.offsety] as const;
      const isCollision = blocks(layer.name, layer.properties) ?? inherited;
      const visible = shown && layer.visible;
      if (layer.type === 'group') return flatten(layer.layers ?? [], offset, isCollision, visible);
      if (!visible && !isCollision && layer.type === 'tilelayer') return [];
      const { width, height, data, chunks = [] } = layer;
      const parts = map.infinite || data === undefined ? chunks : [{ x: 0, y: 0, width, height, data }];
      const [right, down] = [Math.round(offset[0] / map.tilewidth), Math.round(offset[1] / map.tileheight)];
      const placed = parts.map((block) => ({ ...block, x: block.x + right, y: block.y + down }));
      return { layer, offset, isCollision, blocks: placed };
    });
  return flatten(map.layers, [0, 0], false, true);
}

/** An infinite map is as large as its chunks. */
export function areaOf(map: TiledMap, layers: readonly PlacedLayer[]): Rect {
  const parts = layers.flatMap((layer) => layer.blocks);
  if (!map.infinite || parts.length === 0) return wholeOf(map);
  return boundsOfRects(parts);
}

/** A block's tile ids, row by row, without their flip flags. */
export function tileIds({ width, height, data }: Block, { encoding, compression }: Layer, source: Source): Uint32Array {
  const checkCount = (count: number): void => {
    if (count !== width * height) throw new InputError(`it holds ${count} tiles, not ${width}x${height}`);
  };
  if (typeof data === 'string' && encoding === 'base64') {
    const bytes = parsing('base64', () => {
      const binary = atob(data);
      const packed = new Uint8Array(binary.length).map((_, at) => binary.charCodeAt(at));
      return compression ? unpack(source, packed, compression, 4 * width * height + 4) : packed;
    });
    checkCount(bytes.length / 4);
    const view = new DataView(bytes.buffer, bytes.byteOffset);
    return new Uint32Array(width * height).map((_, at) => view.getUint32(4 * at, true) & ID_BITS);
  }
  const values = typeof data === 'string' ? data.trim().replace(/,$/, '').split(',') : data;
  checkCount(values.length);
  return new Uint32Array(values.length).map((_, at) => {
    const value = values[at];
    const id = typeof value === 'string' && value.trim() ? Number(value) : value;
    if (typeof id === 'number' && id === id >>> 0) return id & ID_BITS;
    const text = typeof value === 'string' ? value.trim() : JSON.stringify(value);
    throw new InputError(`tile ${at % width},${Math.floor(at / width)} is ${quoted(text)}, not a tile id`);
  });
}
