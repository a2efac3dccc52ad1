import { CHUNK_BITS, CHUNK_MASK, chunkContent, offsetInChunk } from '../map/chunk.ts';
import type { Rect, Size } from '../map/geometry.ts';
import type { GridMap } from '../map/grid-map.ts';
import type { Grid } from '../map/grid.ts';
import { checkSize, MAX_TERRAINS } from '../map/limits.ts';
import type { Place, Terrain } from '../map/schema.ts';
import type { Task } from '../task.ts';
import { Ballot } from './ballot.ts';
import { buildGrid } from './build-grid.ts';

/** Rounds up, so that the new map covers all of the old. */
export function resampledSize({ width, height }: Size, fromCellSize: number, toCellSize: number): Size {
  const side = (cells: number): number => Math.max(1, Math.ceil((cells * fromCellSize) / toCellSize - 1e-9));
  return { width: side(width), height: side(height) };
}

/**
 * The same ground in cells of another size. A finer cell takes the terrain under its centre. A coarser cell is
 * blocked if any cell in it is, so a thin wall survives; otherwise the cells in it vote.
 */
export function resampleMap(map: GridMap, cellSize: number, task: Task): GridMap {
  if (cellSize === map.cellSize) return map;
  const size = resampledSize(map.grid, map.cellSize, cellSize);
  checkSize(size);
  const ratio = cellSize / map.cellSize;
  const columns = sourceRanges(map.grid.width, size.width, ratio);
  const rows = sourceRanges(map.grid.height, size.height, ratio);
  const ballot = new Ballot(voteWeights(map.terrains));
  const grid = buildGrid(
    size,
    (area) => {
      const [x, y] = [columns.first[area.x], rows.first[area.y]];
      const [right, bottom] = [columns.end[area.x + area.width - 1], rows.end[area.y + area.height - 1]];
      const source = { x, y, width: right - x, height: bottom - y };
      const part = { area, source, columns, rows };
      return (
        map.grid.soleTerrain(source) ??
        ((cells) => (ratio < 1 ? refine(map.grid, part, cells) : coarsen(map.grid, part, ballot, cells)))
      );
    },
    task,
  );
  const moved = (at: number, side: number): number => Math.min(side - 1, Math.floor((at + 0.5) / ratio));
  const places = map.places.map((place): Place => ({
    ...place,
    at: [moved(place.at[0], size.width), moved(place.at[1], size.height)],
  }));
  return { ...map, cellSize, grid, places };
}

/** Along one axis, the old cells that make each new cell: from `first` up to, but not including, `end`. */
interface Ranges {
  readonly first: Int32Array;
  readonly end: Int32Array;
}

/** A new chunk's `area`, and the `source` cells that it comes from. */
interface Part {
  readonly area: Rect;
  readonly source: Rect;
  readonly columns: Ranges;
  readonly rows: Ranges;
}

function sourceRanges(oldSide: number, newSide: number, ratio: number): Ranges {
  const start = (at: number): number => (ratio < 1 ? Math.floor((at + 0.5) * ratio) : Math.ceil(at * ratio - 0.5));
  const first = Int32Array.from({ length: newSide }, (_, at) => Math.min(oldSide - 1, start(at)));
  const end = first.map((from, at) => (ratio < 1 ? from + 1 : Math.min(oldSide, start(at + 1))));
  return { first, end };
}

/** A cell dearer than the ground votes with its cost, so a thin crossable fence survives too. */
function voteWeights(terrains: readonly Terrain[]): Float64Array {
  const BLOCKED = 1e40;
  const weights = new Float64Array(MAX_TERRAINS).fill(1);
  for (const { id, cost } of terrains) weights[id] = cost === null ? BLOCKED : Math.max(cost, terrains[0].cost ?? 1);
  return weights;
}

function refine(grid: Grid, { area, source, columns, rows }: Part, cells: Uint8Array): void {
  const old = grid.read(source);
  for (let y = 0; y < area.height; y++) {
    const row = y << CHUNK_BITS;
    if (y > 0 && rows.first[area.y + y] === rows.first[area.y + y - 1]) {
      cells.copyWithin(row, (y - 1) << CHUNK_BITS, row);
      continue;
    }
    const offset = (rows.first[area.y + y] - source.y) * source.width - source.x;
    for (let x = 0; x < area.width; x++) cells[row + x] = old[offset + columns.first[area.x + x]];
  }
}

function coarsen(grid: Grid, { area, columns, rows }: Part, ballot: Ballot, cells: Uint8Array): void {
  let loadedIndex = -1;
  let content: number | Uint8Array = 0;
  for (let y = 0; y < area.height; y++) {
    const [top, bottom] = [rows.first[area.y + y], rows.end[area.y + y]];
    for (let x = 0; x < area.width; x++) {
      const left = columns.first[area.x + x];
      const right = columns.end[area.x + x];
      // The new cell may span several old chunks: each votes for its own part.
      for (let partY = top; partY < bottom; partY = (partY | CHUNK_MASK) + 1) {
        const height = Math.min(bottom, (partY | CHUNK_MASK) + 1) - partY;
        for (let partX = left; partX < right; partX = (partX | CHUNK_MASK) + 1) {
          const width = Math.min(right, (partX | CHUNK_MASK) + 1) - partX;
          const index = grid.chunkAt(partX, partY);
          if (index !== loadedIndex) content = chunkContent(grid.chunks[index]);
          loadedIndex = index;
          if (typeof content === 'number') ballot.add(content, width * height);
          else addBlock(ballot, content, offsetInChunk(partX, partY), width, height);
        }
      }
      cells[(y << CHUNK_BITS) + x] = ballot.close();
    }
  }
}

function addBlock(ballot: Ballot, cells: Uint8Array, start: number, width: number, height: number): void {
  let terrain = cells[start];
  let count = 0;
  for (let y = 0; y < height; y++) {
    for (let at = start + (y << CHUNK_BITS), end = at + width; at < end; at++, count++) {
      if (cells[at] === terrain) continue;
      ballot.add(terrain, count);
      terrain = cells[at];
      count = 0;
    }
  }
  ballot.add(terrain, count);
}
