import { InputError } from '../errors.ts';
import { overlap, wholeOf, type Point, type Rect, type Size } from '../map/geometry.ts';
import { GridDraft } from '../map/grid-draft.ts';
import type { GridMap } from '../map/grid-map.ts';
import { MAX_TERRAINS } from '../map/limits.ts';
import { adoptTerrain } from './details.ts';
import type { Clip } from './schema.ts';

/** A clip is one flat array that crosses to the renderer, so it is held to 8192 by 8192 cells. */
const MAX_CLIP_CELLS = 2 ** 26;

/** The part of `rect` that lies on the map. */
export function copyClip({ grid, terrains }: GridMap, rect: Rect): Clip {
  const area = overlap(rect, wholeOf(grid));
  const { width, height } = area;
  if (width <= 0 || height <= 0) throw new InputError('the selection lies outside the map');
  if (width * height > MAX_CLIP_CELLS) {
    throw new InputError(`at most 67 million cells can be copied at once, not ${width}x${height}: select less`);
  }
  const cells = grid.read(area);
  const used = usedIds(cells);
  return { width, height, cells, terrains: terrains.filter(({ id }) => used.includes(id)) };
}

export function flipClip(clip: Clip, direction: 'horizontal' | 'vertical'): Clip {
  const { width, height } = clip;
  return direction === 'horizontal'
    ? rearranged(clip, { width, height }, { first: width - 1, across: -1, down: width })
    : rearranged(clip, { width, height }, { first: (height - 1) * width, across: 1, down: -width });
}

export function rotateClip(clip: Clip, direction: 'clockwise' | 'anticlockwise'): Clip {
  const { width, height } = clip;
  const turned = { width: height, height: width };
  return direction === 'clockwise'
    ? rearranged(clip, turned, { first: (height - 1) * width, across: -width, down: 1 })
    : rearranged(clip, turned, { first: width - 1, across: width, down: -1 });
}

export function pasteClip(map: GridMap, [x, y]: Point, clip: Clip): GridMap {
  const { width, height } = clip;
  if (clip.cells.length !== width * height) {
    throw new InputError(`a clip of ${width}x${height} cannot hold ${clip.cells.length} cells`);
  }
  const terrains = [...map.terrains];
  const idOnMap = new Uint8Array(MAX_TERRAINS);
  for (const id of usedIds(clip.cells)) {
    const terrain = clip.terrains.find((candidate) => candidate.id === id);
    if (!terrain) throw new InputError(`the clip does not describe its terrain ${id}`);
    idOnMap[id] = adoptTerrain(terrains, terrain).id;
  }
  const cells = new Uint8Array(clip.cells);
  for (let at = 0; at < cells.length; at++) cells[at] = idOnMap[cells[at]];
  const draft = new GridDraft(map.grid);
  draft.write({ x, y, width, height }, cells);
  return { ...map, terrains, grid: draft.finish() };
}

function usedIds(cells: Uint8Array): number[] {
  const seen = new Uint8Array(MAX_TERRAINS);
  for (let at = 0; at < cells.length; at++) seen[cells[at]] = 1;
  return [...seen.keys()].filter((id) => seen[id]);
}

/** Where a new clip's top left cell lies in the old cells, and how that index moves with a step across or down. */
interface Walk {
  readonly first: number;
  readonly across: number;
  readonly down: number;
}

function rearranged(clip: Clip, { width, height }: Size, { first, across, down }: Walk): Clip {
  const cells = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) cells[y * width + x] = clip.cells[first + x * across + y * down];
  }
  return { width, height, cells, terrains: clip.terrains };
}
