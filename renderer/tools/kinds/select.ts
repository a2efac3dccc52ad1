import { signal } from '@preact/signals';
import { SquareDashed } from 'lucide-preact';
import type { MapState } from '../../../app/service/api.ts';
import type { Clip } from '../../../core/edit/schema.ts';
import { boundsOf, rectContains, samePoint, type Point, type Rect } from '../../../core/map/geometry.ts';
import { reportError } from '../../state/notices.ts';
import { alongCompass, squareCorner } from '../constrain.ts';
import { clickOrDrag } from '../gestures.ts';
import { sizeLabel } from '../painting.ts';
import { lift, putDown, type Lifted } from '../selection/moving.ts';
import { floatingClip, select, selection, withSelection } from '../selection/selection.ts';
import type { Gesture, Pointer, Preview, Tool } from '../tool.ts';

export const selectTool: Tool = {
  id: 'select',
  label: 'Select',
  icon: SquareDashed,
  shortcut: 'V',
  hint: 'Drag to select cells. Drag the selection to move it, or with Alt to copy it.',
  press(pointer: Pointer, map: MapState): Gesture {
    const [floating, rect] = [floatingClip.peek(), selection.peek()];
    if (floating) return placeClip(pointer, map, floating);
    if (rect && rectContains(rect, pointer.cell)) return moveCells(pointer, map, rect);
    selection.value = null;
    return clickOrDrag(
      pointer,
      () => undefined,
      () => dragMarquee(pointer, map),
    );
  },
  hover({ cell }: Pointer): Preview {
    if (floatingClip.value) return clipPreview(floatingClip.value, centredOn(cell, floatingClip.value));
    return selection.value && rectContains(selection.value, cell) ? { cursor: 'move' } : {};
  },
};

function dragMarquee({ cell: from }: Pointer, map: MapState): Gesture {
  let to = from;
  return {
    move({ cell, shift }: Pointer): void {
      to = shift ? squareCorner(from, cell) : cell;
      select(map, boundsOf([from, to]));
    },
    preview: () => ({ guides: selection.value ? [sizeLabel(map, selection.value, to)] : [] }),
    finish: () => undefined,
    cancel: () => void (selection.value = null),
  };
}

function moveCells({ cell: from, alt: copying }: Pointer, map: MapState, rect: Rect): Gesture {
  const home: Point = [rect.x, rect.y];
  const lifted = signal<Lifted | null>(null);
  const lifting = lift(map, rect).then((cells) => (lifted.value = cells), reportError);
  let at = home;
  const drop = (cells: Lifted): void =>
    copying ? putDown(map, 'Duplicate', { clip: cells.clip }, at) : putDown(map, 'Move', cells, at);
  return {
    move({ cell, shift }: Pointer): void {
      const to = shift ? alongCompass(from, cell) : cell;
      at = [rect.x + to[0] - from[0], rect.y + to[1] - from[1]];
    },
    preview(): Preview {
      if (!lifted.value) return { cursor: 'move' };
      const preview = clipPreview(lifted.value.clip, at);
      return copying ? preview : { ...preview, marks: [lifted.value.hole, ...preview.marks] };
    },
    finish(): void {
      const cells = lifted.peek();
      if (samePoint(at, home)) return;
      if (cells) drop(cells);
      else void withSelection(() => lifting.then((late) => late && drop(late)));
    },
  };
}

function placeClip(start: Pointer, map: MapState, clip: Clip): Gesture {
  let at = centredOn(start.cell, clip);
  return {
    instant: true,
    move: ({ cell }) => void (at = centredOn(cell, clip)),
    preview: () => clipPreview(clip, at),
    finish(): void {
      putDown(map, 'Paste', { clip }, at);
      floatingClip.value = null;
    },
  };
}

function clipPreview(clip: Clip, at: Point): Required<Preview> {
  const rect = { x: at[0], y: at[1], width: clip.width, height: clip.height };
  return { cursor: 'move', marks: [{ kind: 'paste', at, clip }], guides: [{ kind: 'marquee', rect }] };
}

function centredOn([x, y]: Point, { width, height }: Clip): Point {
  return [x - (width >> 1), y - (height >> 1)];
}
