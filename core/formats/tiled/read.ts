import { InputError } from '../../errors.ts';
import { overlap, type Rect } from '../../map/geometry.ts';
import { createMap } from '../../map/grid-map.ts';
import { checkSize } from '../../map/limits.ts';
import { cellSizeSchema } from '../../map/schema.ts';
import type { Task } from '../../task.ts';
import type { Imported, Source } from '../format.ts';
import type { ImportOptions } from '../schema.ts';
import { checkCellCount, listed, quoted, within } from '../shared/faults.ts';
import { GROUND, settlePalette, WALL, type Found, type TerrainStyle } from '../shared/palette.ts';
import { gridFromRows } from '../shared/rows.ts';
import { shaped } from '../syntax/shape.ts';
import { blocks, forEachObjectSpan } from './collision.ts';
import { areaOf, flattenLayers, tileIds, type PlacedLayer } from './layers.ts';
import { MAX_TILED_CELLS, tiledMapSchema, type TiledMap } from './schema.ts';
import { Tiles } from './tiles.ts';
import { parseTiled } from './tmx.ts';

const MAX_TILES_IN_ALL_LAYERS = 2 ** 29;
/** Leaves room in the palette for ground, wall and the user's own terrains. */
const MOST_TILE_TERRAINS = 200;

/**
 * Each cell holds the id of the tile that decides it, under two bits for its claim: a higher claim wins, and of equal
 * ones the upper layer's. So a flower drawn over a wall leaves it a wall, and a bridge that says it is walkable is.
 */
const [PLAIN, STATED, COLLISION] = [0, 1, 2];
const CLAIM_SHIFT = 28;
const [EMPTY, BLOCKED] = [0, COLLISION << CLAIM_SHIFT];

export function readTiled(source: Source, options: ImportOptions, task: Task): Imported {
  const map = shaped(tiledMapSchema, parseTiled(source, 'map', task));
  if (map.orientation !== 'orthogonal') {
    throw new InputError(
      `the map's orientation is ${quoted(map.orientation)}, and only orthogonal maps are square grids`,
    );
  }
  const layers = flattenLayers(map);
  const area = areaOf(map, layers);
  checkSize(area);
  checkCellCount(area, MAX_TILED_CELLS);
  const tileCount = layers.flatMap((it) => it.blocks).reduce((sum, { width, height }) => sum + width * height, 0);
  if (tileCount > MAX_TILES_IN_ALL_LAYERS) throw new InputError('the layers hold more than 536 million tiles');

  const tiles = new Tiles(map, source, task);
  const assigned = new Set(options.assign?.map(({ key }) => key));
  const claimOf: Judge = (id, inCollisionLayer) => {
    const { blocked, terrain } = tiles.get(id);
    if (blocked !== undefined || terrain) return STATED;
    return inCollisionLayer ? COLLISION : assigned.has(String(id)) ? STATED : PLAIN;
  };
  const cells = new Uint32Array(area.width * area.height);
  for (const layer of layers) {
    within(`layer ${quoted(layer.layer.name)}`, () => layTiles(layer, source, claimOf, { area, cells }, task));
    layObjects(layer, map, { area, cells }, task);
  }

  const counts = new Map<number, number>();
  for (const cell of cells) counts.set(cell, (counts.get(cell) ?? 0) + 1);
  const values = [...counts.keys()].sort((a, b) => counts.get(b)! - counts.get(a)!);
  const hasCollision = values.some((value) => value === BLOCKED || tiles.get(idOf(value)).blocked !== undefined);
  const found = values.map((value, rank) => describe(value, tiles, !hasCollision && rank < MOST_TILE_TERRAINS));
  const { terrains, classes, ids } = settlePalette(found, options, standingTerrains(values, tiles));
  const terrainOf = new Map(values.map((value, index) => [value, ids[index]]));
  const grid = gridFromRows(area, task, (row, y) => {
    for (let x = 0; x < row.length; x++) row[x] = terrainOf.get(cells[y * row.length + x])!;
  });

  const notes: string[] = [];
  if (tiles.missing.length > 0) {
    notes.push(
      `Walls and costs may be missing, as the tileset ${listed(tiles.missing.map(quoted), 3)} could not be read: ` +
        'put it beside the map, and in a browser choose both files.',
    );
  }
  const collisionLayers = layers.filter((it) => it.isCollision).map(({ layer }) => quoted(layer.name));
  if (collisionLayers.length > 0) notes.push(`Walls come from the layer ${listed(collisionLayers)}.`);
  if (!hasCollision) notes.push('No collision layer or property was found, so every tile is passable until assigned.');
  if (area.x !== 0 || area.y !== 0) notes.push(`Cell 0,0 is the infinite map's tile ${area.x},${area.y}.`);
  if (map.tilewidth !== map.tileheight) notes.push('The tiles are not square, but each becomes one square cell.');
  const stated = Number(map.properties.get('cellsize') ?? 1);
  const cellSize = options.cellSize ?? within('the property cellSize', () => shaped(cellSizeSchema, stated));
  return {
    map: createMap(grid, { terrains, cellSize }),
    format: 'Tiled map',
    choices: ['cellSize', 'assign'],
    classes,
    notes,
  };
}

type Judge = (id: number, inCollisionLayer: boolean) => number;

interface Sheet {
  readonly area: Rect;
  readonly cells: Uint32Array;
}

function idOf(value: number): number {
  return value & ((1 << CLAIM_SHIFT) - 1);
}

function layTiles(placed: PlacedLayer, source: Source, claimOf: Judge, sheet: Sheet, task: Task): void {
  const { area, cells } = sheet;
  for (const block of placed.blocks) {
    checkCellCount(block, MAX_TILED_CELLS);
    const ids = tileIds(block, placed.layer, source);
    const shared = overlap(block, area);
    let [lastId, claim] = [EMPTY, PLAIN];
    for (let y = shared.y; y < shared.y + shared.height; y++) {
      task.checkpoint();
      for (let x = shared.x; x < shared.x + shared.width; x++) {
        const id = ids[(y - block.y) * block.width + x - block.x];
        if (id === EMPTY) continue;
        if (id !== lastId) claim = claimOf((lastId = id), placed.isCollision);
        const at = (y - area.y) * area.width + x - area.x;
        if (claim === COLLISION) cells[at] = BLOCKED;
        else if (claim >= cells[at] >>> CLAIM_SHIFT) cells[at] = (claim << CLAIM_SHIFT) | id;
      }
    }
  }
}

function layObjects(
  { layer, offset, isCollision }: PlacedLayer,
  map: TiledMap,
  { area, cells }: Sheet,
  task: Task,
): void {
  for (const object of layer.objects) {
    task.checkpoint();
    if (!(blocks(object.class || object.type, object.properties) ?? isCollision)) continue;
    forEachObjectSpan(
      object,
      (x, y) => [(x + offset[0]) / map.tilewidth - area.x, (y + offset[1]) / map.tileheight - area.y],
      area,
      (y, left, right) => cells.fill(BLOCKED, y * area.width + left, y * area.width + right),
    );
  }
}

function describe(value: number, tiles: Tiles, keepsItsLook: boolean): Found {
  if (value === EMPTY) return { key: 'empty', label: 'No tile', terrain: GROUND };
  if (value === BLOCKED) return { key: 'collision', label: 'Collision', terrain: WALL };
  const tile = tiles.get(idOf(value));
  const { label, blocked } = tile;
  const colour = tile.colour();
  const plain = keepsItsLook ? { name: label, colour, symbol: null, cost: 1 } : GROUND;
  return { key: String(idOf(value)), label, colour, terrain: tile.terrain ?? (blocked ? WALL : plain) };
}

/** Terrains that tiles spell out keep their tileset's order. If all tiles do, as in an export, none are added. */
function standingTerrains(values: readonly number[], tiles: Tiles): TerrainStyle[] {
  const stated = values
    .map(idOf)
    .sort((a, b) => a - b)
    .flatMap((id) => tiles.get(id).terrain ?? []);
  return stated.length === values.length ? stated : [GROUND, WALL, ...stated];
}
