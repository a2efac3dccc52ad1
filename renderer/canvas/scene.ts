// The Pixi part of the view: everything that has a colour for each cell.
import { signal } from '@preact/signals';
import { Container, Ticker, WebGLRenderer } from 'pixi.js';
import type { MapState } from '../../app/service/api.ts';
import { clamp } from '../../core/map/geometry.ts';
import { gridLines } from '../state/layout.ts';
import { searchOverlay, shownLayer } from '../state/workspace.ts';
import { redrawOn } from './frames.ts';
import { awaitingTiles, layerColours, layerTiles, terrainColours, terrainTiles, tileChanges } from './map-tiles.ts';
import { dropSavedMarks, sketch, sketchTerrains } from './sketch.ts';
import { levelFor, tilesInView, topTile, type Address, type TileImage } from './tiles/address.ts';
import { SEARCH_PALETTE } from './tiles/palettes.ts';
import { SearchedTiles } from './tiles/searched-tiles.ts';
import { SketchedTiles } from './tiles/sketched-tiles.ts';
import { TileSheet } from './tiles/tile-sheet.ts';
import type { View } from './view.ts';

import 'pixi.js/unsafe-eval';

/** How far around the view tiles are fetched ahead of a pan, in CSS pixels. */
const FETCH_MARGIN = 128;
/** In pixels. A route is one cell wide, so from afar its heat is drawn from coarser tiles than the map. */
const THINNEST_HEAT = 1.2;

export class Scene {
  readonly #renderer = new WebGLRenderer();
  readonly #terrain = new TileSheet();
  readonly #layer = new TileSheet();
  readonly #search = new TileSheet();
  readonly #stage = new Container({ children: [this.#terrain, this.#layer, this.#search] });
  readonly #sketched = new SketchedTiles();
  readonly #searched = new SearchedTiles();
  readonly #contextLost = signal(false);
  /** The level of the terrain tiles last drawn. */
  #level = 0;
  #lastView: View | undefined;
  #isPanning = false;

  static async on(canvas: HTMLCanvasElement): Promise<Scene> {
    const scene = new Scene();
    // Pixi's clock would ask for a frame sixty times a second, only to sweep up textures that the sheets reuse anyway.
    Ticker.system.autoStart = false;
    await scene.#renderer.init({ canvas, backgroundAlpha: 0, skipExtensionImports: true, gcActive: false });
    // Pixi uploads the textures again by itself, but nothing would ask it to draw.
    canvas.addEventListener('webglcontextlost', () => (scene.#contextLost.value = true));
    canvas.addEventListener('webglcontextrestored', () => (scene.#contextLost.value = false));
    return scene;
  }

  /** True if all that is in view is current, with no tile still to come. */
  draw(map: MapState, view: View): boolean {
    redrawOn(tileChanges);
    const tiles = tilesInView(map, view);
    const terrainCurrent = this.#showTerrain(map, view, tiles);
    const layerCurrent = this.#showLayer(map, view);
    this.#showSearch(map, view, tiles);
    if (this.#contextLost.value || awaitingTiles.value) return false;
    const { canvas } = this.#renderer;
    const [width, height] = [Math.round(view.width * view.ratio), Math.round(view.height * view.ratio)];
    if (canvas.width !== width || canvas.height !== height) this.#renderer.resize(width, height);
    this.#renderer.render(this.#stage);
    return terrainCurrent && layerCurrent;
  }

  destroy(): void {
    this.#renderer.destroy();
  }

  #showTerrain(map: MapState, view: View, tiles: Address[]): boolean {
    const store = terrainTiles.value;
    if (!store) return false;
    // A zoom passes through level after level, so the tiles around the view are fetched only once it pans.
    if (view !== this.#lastView) this.#isPanning = view.zoom === this.#lastView?.zoom;
    this.#lastView = view;
    store.want([...tiles, ...(this.#isPanning ? tilesInView(map, view, FETCH_MARGIN) : []), topTile(map)]);
    const current = tiles.every((address) => store.isCurrent(address));
    if (current) dropSavedMarks();
    this.#sketched.update(sketch.value, sketchTerrains.value);
    // While zooming, the last level serves until the next has come, which spares making and uploading stand-ins.
    const level = levelFor(map, view);
    const last = !current && Math.abs(level - this.#level) === 1 ? tilesInView(map, view, 0, this.#level) : null;
    const shown = last?.every((address) => store.isCurrent(address)) ? last : tiles;
    if (shown === tiles) this.#level = level;
    this.#terrain.show(map, view, shown, {
      palette: terrainColours.value,
      gridStrength: gridLines.value ? clamp((view.zoom - 6) / 60, 0, 0.13) : 0,
      image: (address) => this.#sketched.over(store.image(address), address),
    });
    return current;
  }

  #showLayer(map: MapState, view: View): boolean {
    const [store, palette] = [layerTiles.value, layerColours.value];
    const level = levelFor(map, view, shownLayer.value?.kind === 'heat' ? THINNEST_HEAT : undefined);
    const tiles = tilesInView(map, view, 0, level);
    store?.want(tiles);
    this.#layer.show(map, view, tiles, store && palette && { palette, image: (address) => store.image(address) });
    return !store || tiles.every((address) => store.isCurrent(address));
  }

  #showSearch(map: MapState, view: View, tiles: Address[]): void {
    const search = searchOverlay.value;
    if (search) this.#searched.update(search.trace.expanded, search.shown, tiles);
    const image = (address: Address): TileImage | undefined => this.#searched.image(address);
    this.#search.show(map, view, tiles, search && { palette: SEARCH_PALETTE, image });
  }
}
