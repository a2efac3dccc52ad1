import { BufferImageSource, Container, Geometry, Mesh, Shader, UniformGroup } from 'pixi.js';
import { clamp, type Size } from '../../../core/map/geometry.ts';
import { toScreen, type View } from '../view.ts';
import { cellsOf, keyOf, TILE_SIZE, type Address, type TileImage } from './address.ts';
import { tileProgram } from './shader.ts';

export interface SheetContent {
  /** Premultiplied RGBA by id. */
  readonly palette: Uint8Array;
  /** From 0 to 1. */
  readonly gridStrength?: number;
  image(address: Address): TileImage | undefined;
}

/** One picture of the map made of tiles. Only the tiles in view are on the GPU. */
export class TileSheet extends Container {
  readonly #palette = new BufferImageSource({
    resource: new Uint8Array(4 * 256),
    width: 256,
    height: 1,
    format: 'rgba8unorm',
    alphaMode: 'premultiplied-alpha',
  });
  readonly #square = new Geometry({
    attributes: { aPosition: [0, 0, 1, 0, 1, 1, 0, 1] },
    indexBuffer: [0, 1, 2, 0, 2, 3],
  });
  readonly #spare: Quad[] = [];
  #shown = new Map<number, Quad>();

  show(map: Size, view: View, tiles: readonly Address[], content: SheetContent | null): void {
    const before = this.#shown;
    this.#shown = new Map();
    const keys = new Set(content ? tiles.map(keyOf) : []);
    for (const [key, quad] of before) if (!keys.has(key)) this.#retire(quad);
    if (!content) return;
    if (this.#palette.resource !== content.palette) {
      this.#palette.resource = content.palette;
      this.#palette.update();
    }
    for (const address of tiles) {
      const quad = before.get(keyOf(address)) ?? this.#spare.pop() ?? this.#newQuad();
      this.#shown.set(keyOf(address), quad);
      const image = content.image(address);
      quad.mesh.visible = image !== undefined;
      if (image) quad.show(map, view, address, image, content.gridStrength ?? 0);
    }
  }

  #retire(quad: Quad): void {
    quad.mesh.visible = false;
    this.#spare.push(quad);
  }

  #newQuad(): Quad {
    const quad = new Quad(this.#square, this.#palette);
    this.addChild(quad.mesh);
    return quad;
  }
}

class Quad {
  readonly mesh: Mesh<Geometry, Shader>;
  readonly #ids = new BufferImageSource({
    resource: filledTile(0),
    width: TILE_SIZE,
    height: TILE_SIZE,
    format: 'r8unorm',
    alphaMode: 'no-premultiply-alpha',
  });
  readonly #placing = new UniformGroup({
    uScreen: { type: 'vec4<f32>', value: new Float32Array(4) },
    uTexels: { type: 'vec4<f32>', value: new Float32Array(4) },
    uLast: { type: 'vec2<f32>', value: new Float32Array(2) },
    uStyle: { type: 'vec2<f32>', value: new Float32Array(2) },
  });
  #uploaded: TileImage | undefined;

  constructor(geometry: Geometry, palette: BufferImageSource) {
    const resources = { uIds: this.#ids, uPalette: palette, placing: this.#placing };
    this.mesh = new Mesh({ geometry, shader: new Shader({ glProgram: tileProgram(), resources }) });
  }

  show(map: Size, view: View, address: Address, image: TileImage, gridStrength: number): void {
    this.#upload(image);
    const { ratio } = view;
    const cells = cellsOf(address);
    const [right, bottom] = [Math.min(map.width, cells.x + cells.width), Math.min(map.height, cells.y + cells.height)];
    const [from, to] = [toScreen(view, [cells.x, cells.y]), toScreen(view, [right, bottom])];
    const [width, height] = [Math.round(view.width * ratio), Math.round(view.height * ratio)];
    const texel = 2 ** address.level;
    const pixels = texel * view.zoom * ratio;
    // Neighbours round their shared edge to the same device pixel, so there is no seam. It is worked out here, in
    // doubles, because the GPU's floats cannot place a cell 100,000 from the origin to within a pixel.
    const [x0, x1] = [from.x, to.x].map((x) => clamp(Math.round(x * ratio), 0, width));
    const [y0, y1] = [from.y, to.y].map((y) => clamp(Math.round(y * ratio), 0, height));
    const { uScreen, uTexels, uLast, uStyle } = this.#placing.uniforms;
    uScreen.set([(2 * x0) / width - 1, 1 - (2 * y0) / height, (2 * x1) / width - 1, 1 - (2 * y1) / height]);
    uTexels.set([x0, y0, x1, y1].map((edge, side) => (edge - (side % 2 ? from.y : from.x) * ratio) / pixels));
    if (typeof image.texels === 'number') uLast.fill(0);
    else uLast.set([Math.ceil((right - cells.x) / texel) - 1, Math.ceil((bottom - cells.y) / texel) - 1]);
    uStyle.set([pixels, gridStrength]);
    this.#placing.update();
  }

  #upload({ texels, version }: TileImage): void {
    if (this.#uploaded?.texels === texels && this.#uploaded.version === version) return;
    this.#uploaded = { texels, version };
    this.#ids.resource = typeof texels === 'number' ? filledTile(texels) : texels;
    this.#ids.update(0, typeof texels === 'number' ? 1 : Infinity);
  }
}

const filledTiles: Uint8Array[] = [];

/** Shared by all the tiles of one id. */
function filledTile(id: number): Uint8Array {
  return (filledTiles[id] ??= new Uint8Array(TILE_SIZE * TILE_SIZE).fill(id));
}
