import { buildGrid } from '../edit/build-grid.ts';
import { CHUNK_BITS, CHUNK_SIZE } from '../map/chunk.ts';
import type { Rect, Size } from '../map/geometry.ts';
import type { Grid } from '../map/grid.ts';
import type { Terrain } from '../map/schema.ts';
import { Random, scramble } from '../random.ts';
import type { Task } from '../task.ts';

export const NOISE_TERRAINS: Terrain[] = [
  { id: 0, name: 'meadow', colour: '#dfe8c4', symbol: '.', cost: 1 },
  { id: 1, name: 'rock', colour: '#6f7480', symbol: '@', cost: null },
  { id: 2, name: 'water', colour: '#9cc8e8', symbol: 'W', cost: null },
  { id: 3, name: 'sand', colour: '#f6eedc', symbol: ':', cost: 1.5 },
  { id: 4, name: 'forest', colour: '#9cc291', symbol: 'T', cost: 2.5 },
  { id: 5, name: 'scree', colour: '#b9b4ab', symbol: '^', cost: 5 },
];
const [MEADOW, ROCK, WATER, SAND, FOREST, SCREE] = NOISE_TERRAINS.map(({ id }) => id);

/** Each terrain, and the height out of 256 that it reaches up to. */
const BANDS = [
  [WATER, 98],
  [SAND, 105],
  [MEADOW, 138],
  [FOREST, 161],
  [SCREE, 173],
  [ROCK, 256],
];
const TERRAIN_AT = Uint8Array.from({ length: 256 }, (_, height) => BANDS.find(([, top]) => height < top)![0]);

const OCTAVES = 5;
/** Heights are worked out this many cells apart, and blended between. */
const SPACING = 4;
const SAMPLES = CHUNK_SIZE / SPACING + 1;

/** Open country: lakes, meadows, forests and mountains, by height. */
export function generateNoise(size: Size, seed: number, task: Task): Grid {
  const wavelength = Math.min(300, Math.max(16, Math.max(size.width, size.height) / 6));
  const key = new Random(seed).below(2 ** 31);
  const heights = new Float32Array(SAMPLES * SAMPLES);
  const fill = (area: Rect, cells: Uint8Array): void => {
    for (let at = 0; at < heights.length; at++) {
      const x = area.x + (at % SAMPLES) * SPACING;
      const y = area.y + Math.floor(at / SAMPLES) * SPACING;
      heights[at] = 255 * heightAt(x / wavelength, y / wavelength, key);
    }
    for (let y = 0; y < area.height; y++) {
      for (let x = 0; x < area.width; x += SPACING) {
        const at = Math.floor(y / SPACING) * SAMPLES + x / SPACING;
        const left = blend(heights[at], heights[at + SAMPLES], (y % SPACING) / SPACING);
        const right = blend(heights[at + 1], heights[at + SAMPLES + 1], (y % SPACING) / SPACING);
        for (let step = 0; step < SPACING; step++) {
          cells[(y << CHUNK_BITS) + x + step] = TERRAIN_AT[blend(left, right, step / SPACING) | 0];
        }
      }
    }
  };
  return buildGrid(size, (area) => (cells) => fill(area, cells), task);
}

/** From 0 to 1. Each octave is twice as fine, half as strong and turned, which hides the lattice. */
function heightAt(x: number, y: number, key: number): number {
  let sum = 0;
  for (let octave = 0, strength = 0.5; octave < OCTAVES; octave++, strength /= 2) {
    const turnedX = 0.8 * x - 0.6 * y;
    const turnedY = 0.6 * x + 0.8 * y;
    sum += strength * valueNoise(turnedX, turnedY, key + octave);
    x = 2 * turnedX;
    y = 2 * turnedY;
  }
  return sum / (1 - 2 ** -OCTAVES);
}

function valueNoise(x: number, y: number, key: number): number {
  const column = Math.floor(x);
  const row = Math.floor(y);
  const above = scramble(key ^ scramble(row)) + column;
  const below = scramble(key ^ scramble(row + 1)) + column;
  const across = ease(x - column);
  const top = blend(scramble(above), scramble(above + 1), across);
  return blend(top, blend(scramble(below), scramble(below + 1), across), ease(y - row)) / 2 ** 32;
}

function ease(share: number): number {
  return share * share * (3 - 2 * share);
}

function blend(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}
