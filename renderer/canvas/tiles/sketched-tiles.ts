import type { Clip, Shape } from '../../../core/edit/schema.ts';
import { forEachSpan } from '../../../core/edit/shapes.ts';
import { boundsOf, overlaps, type Point } from '../../../core/map/geometry.ts';
import type { Terrain } from '../../../core/map/schema.ts';
import { markBounds, type Mark } from '../sketch.ts';
import { cellsOf, keyOf, TILE_SIZE, type Address, type TileImage } from './address.ts';

interface Sketched {
  readonly base: TileImage;
  marks: readonly Mark[];
  /** A copy of the base, made when a mark first reaches it. */
  texels?: Uint8Array;
  version: number;
}

/** Lays unsaved marks over copies of the tiles in view, with the code that will later paint them on the map. */
export class SketchedTiles {
  #tiles = new Map<number, Sketched>();
  #lastFrame = new Map<number, Sketched>();
  #marks: readonly Mark[] = [];
  #terrains: readonly Terrain[] = [];

  /** Starts a frame. Copies that the last one did not use are let go. */
  update(marks: readonly Mark[], terrains: readonly Terrain[]): void {
    [this.#lastFrame, this.#tiles] = [this.#tiles, new Map<number, Sketched>()];
    [this.#marks, this.#terrains] = [marks, terrains];
  }

  over(base: TileImage | undefined, address: Address): TileImage | undefined {
    const marks = this.#marks;
    if (!base || marks.length === 0) return base;
    let tile = this.#lastFrame.get(keyOf(address));
    // A brush only adds marks, so a long stroke costs no more per frame than a short one.
    if (tile?.base !== base || !tile.marks.every((mark, index) => mark === marks[index])) {
      tile = { base, marks: [], version: 0 };
    }
    this.#tiles.set(keyOf(address), tile);
    for (const mark of marks.slice(tile.marks.length)) {
      if (!overlaps(markBounds(mark), cellsOf(address))) continue;
      tile.texels ??=
        typeof base.texels === 'number' ? new Uint8Array(TILE_SIZE ** 2).fill(base.texels) : base.texels.slice();
      if (mark.kind === 'paint') paint(tile.texels, address, mark.shape, mark.terrain);
      else paste(tile.texels, address, mark, idsOnMap(mark.clip, this.#terrains));
      tile.version++;
    }
    tile.marks = marks;
    return tile.texels ? { texels: tile.texels, version: tile.version } : base;
  }
}

function paint(texels: Uint8Array, { level, column, row }: Address, shape: Shape, terrain: number): void {
  const area = { x: column * TILE_SIZE, y: row * TILE_SIZE, width: TILE_SIZE, height: TILE_SIZE };
  forEachSpan(inTexels(shape, level), area, (y, left, right) => {
    const start = (y - area.y) * TILE_SIZE - area.x;
    texels.fill(terrain, start + left, start + right);
  });
}

function inTexels(shape: Shape, level: number): Shape {
  const shrink = ([x, y]: Point): Point => [x >> level, y >> level];
  if (shape.kind === 'polygon') return { ...shape, points: shape.points.map(shrink) };
  if (shape.kind === 'stroke') {
    return { ...shape, points: shape.points.map(shrink), size: Math.ceil(shape.size / 2 ** level) };
  }
  const { x, y, width, height } = shape.rect;
  return { ...shape, rect: boundsOf([shrink([x, y]), shrink([x + width - 1, y + height - 1])]) };
}

function paste(texels: Uint8Array, address: Address, { at, clip }: Mark & { kind: 'paste' }, ids: Uint8Array): void {
  const { x, y } = cellsOf(address);
  const step = 2 ** address.level;
  const texelFrom = (offset: number): number => Math.min(TILE_SIZE, Math.max(0, Math.ceil(offset / step)));
  const [left, right] = [texelFrom(at[0] - x), texelFrom(at[0] + clip.width - x)];
  for (let row = texelFrom(at[1] - y), bottom = texelFrom(at[1] + clip.height - y); row < bottom; row++) {
    const from = (y + row * step - at[1]) * clip.width + x - at[0];
    for (let column = left; column < right; column++) {
      texels[row * TILE_SIZE + column] = ids[clip.cells[from + column * step]];
    }
  }
}

/** By a clip's id, the id that shows it on this map. */
function idsOnMap(clip: Clip, terrains: readonly Terrain[]): Uint8Array {
  const ids = new Uint8Array(256);
  for (const { id, name } of clip.terrains) ids[id] = terrains.find((terrain) => terrain.name === name)?.id ?? 0;
  return ids;
}
