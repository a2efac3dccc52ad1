// What the tools that paint have in common.
import type { MapState } from '../../app/service/api.ts';
import type { Shape } from '../../core/edit/schema.ts';
import { shapeBounds } from '../../core/edit/shapes.ts';
import { lengthOf, overlaps, wholeOf, type Point, type Size } from '../../core/map/geometry.ts';
import type { Guide } from '../canvas/feedback.ts';
import { markBounds, showWhileSaving, type Mark } from '../canvas/sketch.ts';
import { commit } from '../state/editing.ts';
import { activeTerrainId } from '../state/workspace.ts';
import { cells, distance, extent } from '../ui/words.ts';
import { tip, type SizeSetting } from './settings.ts';

export function paint(shape: Shape, terrain: number = activeTerrainId.value): Mark {
  return { kind: 'paint', shape, terrain };
}

export function groundOf(map: MapState): number {
  return map.terrains[0].id;
}

export function strokeThrough(points: Point[], size: SizeSetting): Shape & { kind: 'stroke' } {
  return { kind: 'stroke', points, size: size.cells.value, tip: tip.value };
}

/** Saves `edits` as one step, and shows `marks` until that is done. Edits that miss the map make no step. */
export function save(map: MapState, label: string, edits: Mark[], marks: readonly Mark[] = edits): void {
  if (edits.some((edit) => overlaps(markBounds(edit), wholeOf(map)))) void showWhileSaving(marks, commit(label, edits));
}

export function tipOutline(cell: Point, size: SizeSetting): Guide {
  const rect = shapeBounds(strokeThrough([cell], size));
  return { kind: 'outline', rect, round: tip.value === 'round' && rect.width > 2 };
}

export function cellOutline([x, y]: Point): Guide {
  return { kind: 'outline', rect: { x, y, width: 1, height: 1 } };
}

export function lengthLabel(map: MapState, points: readonly Point[]): Guide {
  return { kind: 'label', at: points[points.length - 1], text: distance(lengthOf(points) * map.cellSize) };
}

export function sizeLabel({ cellSize }: MapState, size: Size, at: Point): Guide {
  const metres = cellSize === 1 ? '' : ` · ${extent(size, cellSize)}`;
  return { kind: 'label', at, text: `${cells(size)}${metres}` };
}
