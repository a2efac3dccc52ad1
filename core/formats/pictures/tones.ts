// What shades a picture has: where to part dark from light, and which colours stand for the rest.
import { channelsOf, greyOf } from '../../map/colour.ts';
import type { Task } from '../../task.ts';
import { onWhite, rowReader, type Picture } from './picture.ts';

export const MID_GREY = 128;
const MOST_EXACT_COLOURS = 256;
const MOST_MAIN_COLOURS = 16;
/** Main colours are at least this far apart, in levels. */
const LEAST_DISTANCE = 40;

export interface Tones {
  /** Pixels by grey level. */
  readonly greys: Float64Array;
  /** Every colour, the commonest first; null if there are too many. */
  readonly exact: number[] | null;
  /** Pixels by `bucketOf`, and the colour of the longest run in each. */
  readonly buckets: Float64Array;
  readonly examples: Uint32Array;
}

/** The top five bits of each channel. */
export function bucketOf(rgb: number): number {
  return ((rgb >> 9) & 0x7c00) | ((rgb >> 6) & 0x3e0) | ((rgb >> 3) & 0x1f);
}

export function surveyTones(picture: Picture, task: Task): Tones {
  const [greys, buckets] = [new Float64Array(256), new Float64Array(1 << 15)];
  const [examples, longestRuns] = [new Uint32Array(1 << 15), new Uint32Array(1 << 15)];
  const counts = new Map<number, number>();
  const rowAt = rowReader(picture);
  for (let y = 0; y < picture.height; y++) {
    task.checkpoint();
    const row = rowAt(y);
    for (let x = 0, start = 0; x < row.length; x++) {
      if (x + 1 < row.length && row[x + 1] === row[x]) continue;
      const rgb = onWhite(row[x]);
      const run = x + 1 - start;
      const bucket = bucketOf(rgb);
      start = x + 1;
      greys[greyOf(rgb)] += run;
      buckets[bucket] += run;
      if (run > longestRuns[bucket]) [longestRuns[bucket], examples[bucket]] = [run, rgb];
      if (counts.size <= MOST_EXACT_COLOURS) counts.set(rgb, (counts.get(rgb) ?? 0) + run);
    }
  }
  const exact = [...counts].sort((a, b) => b[1] - a[1]).map(([rgb]) => rgb);
  return { greys, exact: exact.length > MOST_EXACT_COLOURS ? null : exact, buckets, examples };
}

/** Mid-grey, unless the drawing is so faint or its paper so dark that mid-grey would not part them. */
export function bestThreshold(greys: Float64Array): number {
  const below = (level: number): number => greys.subarray(0, level).reduce((sum, count) => sum + count, 0);
  const parting = partingLevel(greys);
  const [dark, all] = [below(parting), below(256)];
  return below(MID_GREY) < dark / 2 || all - below(MID_GREY) < (all - dark) / 2 ? parting : MID_GREY;
}

/** Otsu's method: the level that best parts the greys into two groups. Of equally good ones, the middle. */
function partingLevel(greys: Float64Array): number {
  const pixels = greys.reduce((sum, count) => sum + count);
  const total = greys.reduce((sum, count, grey) => sum + count * grey, 0);
  let [dark, darkTotal, best, first, last] = [0, 0, 0, MID_GREY, MID_GREY];
  for (let level = 1; level < 256; level++) {
    dark += greys[level - 1];
    darkTotal += greys[level - 1] * (level - 1);
    const spread = dark * (pixels - dark) * (darkTotal / dark - (total - darkTotal) / (pixels - dark)) ** 2;
    if (spread > best) [best, first] = [spread, level];
    if (spread === best) last = level;
  }
  return (first + last) >> 1;
}

/** A few common, distinct colours, and the index of the nearest for each bucket. */
export function mainColours({ buckets, examples }: Tones): { colours: number[]; nearest: Uint8Array } {
  const used = [...buckets.keys()].filter((bucket) => buckets[bucket] > 0).sort((a, b) => buckets[b] - buckets[a]);
  const pixels = buckets.reduce((sum, count) => sum + count);
  const colours: number[] = [];
  for (const bucket of used) {
    // The blends along anti-aliased edges are rare.
    if (colours.length === MOST_MAIN_COLOURS || (colours.length > 1 && buckets[bucket] < pixels / 2000)) break;
    if (colours.every((rgb) => distance(rgb, examples[bucket]) >= LEAST_DISTANCE)) colours.push(examples[bucket]);
  }
  const nearest = new Uint8Array(buckets.length);
  for (const bucket of used) {
    const distances = colours.map((rgb) => distance(rgb, examples[bucket]));
    nearest[bucket] = distances.indexOf(Math.min(...distances));
  }
  return { colours, nearest };
}

function distance(a: number, b: number): number {
  const other = channelsOf(b);
  return Math.hypot(...channelsOf(a).map((level, channel) => level - other[channel]));
}
