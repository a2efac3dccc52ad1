// Shapes that are dragged out from one cell to another.
import { Circle, Slash, Square } from 'lucide-preact';
import type { MapState } from '../../../app/service/api.ts';
import type { Shape } from '../../../core/edit/schema.ts';
import { boundsOf, type Point } from '../../../core/map/geometry.ts';
import type { Guide } from '../../canvas/feedback.ts';
import { alongCompass, squareCorner } from '../constrain.ts';
import { cellOutline, lengthLabel, paint, save, sizeLabel, strokeThrough, tipOutline } from '../painting.ts';
import { lineWidth } from '../settings.ts';
import type { Gesture, Pointer, Tool } from '../tool.ts';

interface Outline {
  readonly label: string;
  constrain(from: Point, to: Point): Point;
  shape(from: Point, to: Point): Shape;
  guides(from: Point, to: Point): Guide[];
}

export const line: Tool = {
  id: 'line',
  label: 'Line',
  icon: Slash,
  shortcut: 'L',
  hint: 'Drag from one end to the other. Shift snaps to 45°.',
  paints: true,
  size: lineWidth,
  press: (pointer, map) =>
    dragOut(pointer, map, {
      label: 'Line',
      constrain: alongCompass,
      shape: (from, to) => strokeThrough([from, to], lineWidth),
      guides: (from, to) => [lengthLabel(map, [from, to])],
    }),
  hover: ({ cell }) => ({ guides: [tipOutline(cell, lineWidth)] }),
};

export const rectangle: Tool = {
  id: 'rectangle',
  icon: Square,
  shortcut: 'U',
  hint: 'Drag from corner to corner. Shift makes a square.',
  ...boxed('Rectangle', 'rect'),
};

export const ellipse: Tool = {
  id: 'ellipse',
  icon: Circle,
  shortcut: 'O',
  hint: 'Drag out the box around it. Shift makes a circle.',
  ...boxed('Ellipse', 'ellipse'),
};

function boxed(label: string, kind: 'rect' | 'ellipse'): Pick<Tool, 'label' | 'paints' | 'press' | 'hover'> {
  return {
    label,
    paints: true,
    press: (pointer, map) =>
      dragOut(pointer, map, {
        label,
        constrain: squareCorner,
        shape: (from, to) => ({ kind, rect: boundsOf([from, to]) }),
        guides: (from, to) => [
          { kind: 'outline', rect: boundsOf([from, to]) },
          sizeLabel(map, boundsOf([from, to]), to),
        ],
      }),
    hover: ({ cell }) => ({ guides: [cellOutline(cell)] }),
  };
}

function dragOut({ cell: from }: Pointer, map: MapState, outline: Outline): Gesture {
  let to = from;
  return {
    move({ cell, shift }: Pointer): void {
      to = shift ? outline.constrain(from, cell) : cell;
    },
    preview: () => ({ marks: [paint(outline.shape(from, to))], guides: outline.guides(from, to) }),
    finish: () => save(map, outline.label, [paint(outline.shape(from, to))]),
  };
}
