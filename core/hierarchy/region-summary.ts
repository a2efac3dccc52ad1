import { CHUNK_SIZE } from '../map/chunk.ts';
import { FAN } from './levels.ts';
import { UnionFind } from './union-find.ts';

export const NO_REGION = -1;

export const [TOP, BOTTOM, LEFT, RIGHT] = [0, 1, 2, 3];

/** The connected regions of a square, as far as its neighbours need to know them. */
export interface RegionSummary {
  /** Labels below this reach the border. Any other region is whole within the square. */
  readonly open: number;
  /** The label of each cell along the top, bottom, left and right sides. */
  readonly border: Int32Array;
  /** For a square of squares: a child's open label n is `labels[starts[child] + n]` here. */
  readonly lift?: { readonly starts: readonly number[]; readonly labels: Int32Array };
}

/** Joins the summaries of 4 by 4 squares of side `size`, row by row. Those off the map are undefined. */
export function mergeSummaries(
  children: readonly (RegionSummary | undefined)[],
  size: number,
  joinsDiagonals: boolean,
): RegionSummary {
  const starts = [0];
  for (const child of children) starts.push(starts.at(-1)! + (child?.open ?? 0));
  const length = FAN * size;

  /** One side of a whole row or column of children. */
  const line = (side: number, position: number): Int32Array => {
    const members = new Int32Array(length).fill(NO_REGION);
    for (let along = 0; along < FAN; along++) {
      const child = side < LEFT ? position * FAN + along : along * FAN + position;
      const border = children[child]?.border;
      for (let i = 0; border && i < size; i++) {
        const label = border[side * size + i];
        if (label !== NO_REGION) members[along * size + i] = starts[child] + label;
      }
    }
    return members;
  };

  const sets = new UnionFind(starts.at(-1)!);
  for (let position = 1; position < FAN; position++) {
    joinAcross(sets, line(BOTTOM, position - 1), line(TOP, position), Number(joinsDiagonals));
    joinAcross(sets, line(RIGHT, position - 1), line(LEFT, position), Number(joinsDiagonals));
  }
  const borderMembers = new Int32Array(4 * length);
  for (const side of [TOP, BOTTOM, LEFT, RIGHT]) borderMembers.set(line(side, side & 1 ? FAN - 1 : 0), side * length);
  const { labels, firstCount } = sets.number(borderMembers);
  return { open: firstCount, border: relabel(borderMembers, labels), lift: { starts, labels } };
}

function joinAcross(sets: UnionFind, near: Int32Array, far: Int32Array, slack: number): void {
  for (let i = 0; i < near.length; i++) {
    if (near[i] === NO_REGION) continue;
    for (let j = Math.max(0, i - slack); j <= i + slack && j < far.length; j++)
      if (far[j] !== NO_REGION) sets.join(near[i], far[j]);
  }
}

export function relabel(members: Int32Array, labels: Int32Array): Int32Array {
  for (let i = 0; i < members.length; i++) if (members[i] !== NO_REGION) members[i] = labels[members[i]];
  return members;
}

/** A chunk's summary as bytes. It has at most 512 open labels, so they fit in 16 bits. */
export function encodeSummary({ open, border }: RegionSummary): Uint8Array {
  const words = new Int16Array(border.length + 4);
  words.set(border);
  words[border.length] = open;
  return new Uint8Array(words.buffer);
}

export function decodeSummary(bytes: Uint8Array): RegionSummary {
  const words = new Int16Array(bytes.buffer, bytes.byteOffset, bytes.length / 2);
  return { open: words[4 * CHUNK_SIZE], border: new Int32Array(words.subarray(0, 4 * CHUNK_SIZE)) };
}
