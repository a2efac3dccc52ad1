// Tools that are clicked out corner by corner.
import { Pentagon, Road } from 'lucide-preact';
import { samePoint, type Point } from '../../../core/map/geometry.ts';
import { view } from '../../canvas/camera.ts';
import { middleOnScreen, pixelsBetween } from '../../canvas/view.ts';
import { alongCompass } from '../constrain.ts';
import { cellOutline, lengthLabel, paint, save, strokeThrough, tipOutline } from '../painting.ts';
import { roadWidth } from '../settings.ts';
import type { Gesture, Pointer, Preview, Tool } from '../tool.ts';

/** A click this near a corner, in CSS pixels, is a click on it. */
const REACH = 5;

interface Chain {
  /** A click on the first corner ends it. */
  readonly closed: boolean;
  preview(corners: Point[]): Preview;
  finish(corners: Point[]): void;
}

export const road: Tool = {
  id: 'road',
  label: 'Road',
  icon: Road,
  shortcut: 'W',
  hint: 'Click each bend; double-click or Enter ends it. Shift snaps to 45°.',
  paints: true,
  size: roadWidth,
  press: (pointer, map) =>
    clickOut(pointer, {
      closed: false,
      preview: (corners) => ({
        marks: [paint(strokeThrough(corners, roadWidth))],
        guides: [{ kind: 'path', points: corners }, { kind: 'handles', points: corners }, lengthLabel(map, corners)],
      }),
      finish: (corners) => save(map, 'Road', [paint(strokeThrough(corners, roadWidth))]),
    }),
  hover: ({ cell }) => ({ guides: [tipOutline(cell, roadWidth)] }),
};

export const polygon: Tool = {
  id: 'polygon',
  label: 'Polygon',
  icon: Pentagon,
  shortcut: 'P',
  hint: 'Click each corner; double-click or Enter closes it. Shift snaps to 45°.',
  paints: true,
  press: (pointer, map) =>
    clickOut(pointer, {
      closed: true,
      preview: (points) => ({
        marks: [paint({ kind: 'polygon', points })],
        guides: [
          { kind: 'path', points },
          { kind: 'handles', points },
        ],
      }),
      finish(points: Point[]): void {
        if (points.length >= 3) save(map, 'Polygon', [paint({ kind: 'polygon', points })]);
      },
    }),
  hover: ({ cell }) => ({ guides: [cellOutline(cell)] }),
};

function clickOut(start: Pointer, chain: Chain): Gesture {
  const corners = [start.cell];
  let next = start.cell;
  /** Where the last click was made, which Shift may have put far from its corner. */
  let clicked = start.cell;
  const isOn = ({ cell, pixel }: Pointer, corner: Point): boolean =>
    samePoint(cell, corner) || pixelsBetween(pixel, middleOnScreen(view.peek(), corner)) <= REACH;
  const move = ({ cell, shift }: Pointer): void => {
    next = shift ? alongCompass(corners[corners.length - 1], cell) : cell;
  };
  return {
    move,
    preview: () => chain.preview([...corners, next]),
    finish: () => chain.finish(corners),
    clicks: {
      add(pointer: Pointer): boolean {
        if (isOn(pointer, clicked) || (chain.closed && corners.length >= 3 && isOn(pointer, corners[0]))) return false;
        move(pointer);
        corners.push(next);
        clicked = pointer.cell;
        return true;
      },
      remove(): boolean {
        corners.pop();
        clicked = corners[corners.length - 1];
        return corners.length > 0;
      },
    },
  };
}
