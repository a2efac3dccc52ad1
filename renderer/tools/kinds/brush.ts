import { Brush, Eraser } from 'lucide-preact';
import type { MapState } from '../../../app/service/api.ts';
import { samePoint, type Point } from '../../../core/map/geometry.ts';
import type { Mark } from '../../canvas/sketch.ts';
import { activeTerrainId } from '../../state/workspace.ts';
import { alongCompass } from '../constrain.ts';
import { groundOf, paint, save, strokeThrough, tipOutline } from '../painting.ts';
import { brushSize, eraserSize, type SizeSetting } from '../settings.ts';
import type { Gesture, Pointer, Tool } from '../tool.ts';

export const brush: Tool = {
  id: 'brush',
  label: 'Brush',
  icon: Brush,
  shortcut: 'B',
  hint: 'Drag to paint. Shift keeps it straight; Alt-click picks up a terrain.',
  paints: true,
  size: brushSize,
  press: (pointer, map) => stroke(pointer, map, 'Brush stroke', brushSize, activeTerrainId.peek()),
  hover: ({ cell }) => ({ guides: [tipOutline(cell, brushSize)] }),
};

export const eraser: Tool = {
  id: 'eraser',
  label: 'Eraser',
  icon: Eraser,
  shortcut: 'E',
  hint: 'Drag to clear cells to the first terrain. Shift keeps it straight.',
  size: eraserSize,
  press: (pointer, map) => stroke(pointer, map, 'Erase', eraserSize, groundOf(map)),
  hover: ({ cell }) => ({ guides: [tipOutline(cell, eraserSize)] }),
};

function stroke(start: Pointer, map: MapState, label: string, size: SizeSetting, terrain: number): Gesture {
  const points = [start.cell];
  // The tip stays as it was at the press, so that the segments shown add up to the stroke that is saved.
  const dab = strokeThrough([start.cell], size);
  const through = (cells: Point[]): Mark => paint({ ...dab, points: cells }, terrain);
  const segments = [through([start.cell])];
  /** With Shift down, the end of a straight run that is not yet fixed. */
  let loose: Point | null = null;
  const last = (): Point => points[points.length - 1];
  const extendTo = (cell: Point): void => {
    if (samePoint(cell, last())) return;
    segments.push(through([last(), cell]));
    points.push(cell);
  };
  return {
    move({ cell, shift }: Pointer): void {
      if (loose && !shift) extendTo(loose);
      loose = shift ? alongCompass(last(), cell) : null;
      if (!shift) extendTo(cell);
    },
    preview: () => ({
      marks: loose ? [...segments, through([last(), loose])] : [...segments],
      guides: [tipOutline(loose ?? last(), size)],
    }),
    finish(): void {
      if (loose) extendTo(loose);
      save(map, label, [through(points)], segments);
    },
  };
}
