import { sameSize, type Rect } from '../../../core/map/geometry.ts';
import type { Grid } from '../../../core/map/grid.ts';

const MAX_RECTS = 500;

/** Rectangles that cover every cell that differs: one for each row of neighbouring chunks. */
export function changedArea(before: Grid, after: Grid): Rect[] {
  const whole = [{ x: 0, y: 0, width: after.width, height: after.height }];
  if (!sameSize(before, after)) return whole;
  const rects: Rect[] = [];
  for (const index of after.changedChunks(before)) {
    const rect = after.chunkRect(index);
    const last = rects.at(-1);
    if (last?.y === rect.y && last.x + last.width === rect.x)
      rects[rects.length - 1] = { ...last, width: last.width + rect.width };
    else if (rects.push(rect) > MAX_RECTS) return whole;
  }
  return rects;
}
