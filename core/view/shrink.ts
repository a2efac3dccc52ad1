// One chunk's cells at a coarser level, where a pixel stands for 2^level cells a side. Only the top left `size` of
// the cells lies on the map. The result has `CHUNK_SIZE >> level` pixels to a row.
import { Ballot } from '../edit/ballot.ts';
import { CHUNK_BITS, CHUNK_SIZE } from '../map/chunk.ts';
import type { Size } from '../map/geometry.ts';

/** Each pixel is the highest byte under it, so nothing in an overlay is lost. */
export function shrinkLayer(cells: Uint8Array, { width, height }: Size, level: number): Uint8Array {
  const side = CHUNK_SIZE >> level;
  const pixels = new Uint8Array(side * side);
  for (let y = 0; y < height; y++) {
    const row = (y >> level) * side;
    for (let x = 0; x < width; x++) {
      const value = cells[(y << CHUNK_BITS) | x];
      if (value > pixels[row + (x >> level)]) pixels[row + (x >> level)] = value;
    }
  }
  return pixels;
}

/**
 * Each pixel is the commonest terrain under it, and then thin lines are drawn back in where there is room for them.
 * A line longer than a pixel must cross a row or a column through the pixels' centres, so only those are searched:
 * the further out the view, the less of each chunk is read.
 */
export function shrinkTerrain(cells: Uint8Array, size: Size, level: number): Uint8Array {
  const { width, height } = size;
  const pixels = commonest(cells, size, level);
  const [step, side] = [1 << level, CHUNK_SIZE >> level];
  const draw = (x: number, y: number, terrain: number): void => {
    pixels[(y >> level) * side + (x >> level)] = terrain;
  };
  for (let top = 0; top < height; top += step) {
    const start = Math.min(height - 1, top + step / 2) << CHUNK_BITS;
    findThinLines({ cells, start, stride: 1, length: width }, step, (x, terrain) => draw(x, top, terrain));
  }
  for (let left = 0; left < width; left += step) {
    const start = Math.min(width - 1, left + step / 2);
    findThinLines({ cells, start, stride: CHUNK_SIZE, length: height }, step, (y, terrain) => draw(left, y, terrain));
  }
  return pixels;
}

const ballot = new Ballot();
const SAMPLES_PER_DIAGONAL = 8;

/** Judges each pixel by samples along its two diagonals, which favour neither rows nor columns. */
function commonest(cells: Uint8Array, { width, height }: Size, level: number): Uint8Array {
  const [step, side] = [1 << level, CHUNK_SIZE >> level];
  const spacing = Math.max(1, step / SAMPLES_PER_DIAGONAL);
  const pixels = new Uint8Array(side * side);
  for (let top = 0; top < height; top += step) {
    for (let left = 0; left < width; left += step) {
      for (let along = spacing >> 1; along < step; along += spacing) {
        const row = Math.min(height - 1, top + along) << CHUNK_BITS;
        ballot.add(cells[row + Math.min(width - 1, left + along)], 1);
        ballot.add(cells[row + Math.min(width - 1, left + step - 1 - along)], 1);
      }
      pixels[(top >> level) * side + (left >> level)] = ballot.close();
    }
  }
  return pixels;
}

/** A row or a column of a chunk: `length` cells from `start`, `stride` apart. */
interface Lane {
  readonly cells: Uint8Array;
  readonly start: number;
  readonly stride: number;
  readonly length: number;
}

/** A stretch of narrow runs that is wider than this many pixels is texture, not a line. */
const WIDEST_LINE = 2;

/**
 * Walks a lane as runs of one terrain. A run of at least `step` cells is wide.
 * A short stretch of narrow runs between wide ones, or the chunk's edge, is a line: a wall, or a road with its kerbs.
 *
 *     .........==#==::::::::::      reported as =, its longest run that is neither . nor :
 *     before   ^stretch
 */
function findThinLines(lane: Lane, step: number, report: (position: number, terrain: number) => void): void {
  const { cells, start, stride, length } = lane;
  let before = -1;
  let stretch = 0;
  for (let run = 0, end = 0; run < length; run = end) {
    const terrain = cells[start + run * stride];
    while (end < length && cells[start + end * stride] === terrain) end++;
    const wide = end - run >= step;
    // A run of under two pixels may straddle them, and lose the vote in both.
    if (wide && end - run < 2 * step) report((run + end - 1) >> 1, terrain);
    if (!wide && end < length) continue;
    const stretchEnd = wide ? run : end;
    if (stretchEnd > stretch && stretchEnd - stretch <= WIDEST_LINE * step) {
      // With no wide run at all, the longest stands for the surroundings.
      if (!wide && before < 0) before = cells[start + longestRun(lane, -1, -1) * stride];
      const after = wide ? terrain : before;
      const narrow = { cells, start: start + stretch * stride, stride, length: stretchEnd - stretch };
      const line = longestRun(narrow, before, after);
      if (line >= 0) report(stretch + line, cells[start + (stretch + line) * stride]);
    }
    before = terrain;
    stretch = end;
  }
}

/** The middle of the longest run that is of neither terrain, or -1. */
function longestRun({ cells, start, stride, length }: Lane, before: number, after: number): number {
  let middle = -1;
  let longest = 0;
  for (let run = 0, end = 0; run < length; run = end) {
    const terrain = cells[start + run * stride];
    while (end < length && cells[start + end * stride] === terrain) end++;
    if (terrain === before || terrain === after || end - run <= longest) continue;
    longest = end - run;
    middle = (run + end - 1) >> 1;
  }
  return middle;
}
