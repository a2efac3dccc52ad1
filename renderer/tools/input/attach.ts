// Joins the tools to the element that shows the map.
import { effect } from '@preact/signals';
import { contains, samePoint } from '../../../core/map/geometry.ts';
import { view } from '../../canvas/camera.ts';
import { guides, type Guide } from '../../canvas/feedback.ts';
import { mapExtent } from '../../canvas/map-tiles.ts';
import { wetMarks } from '../../canvas/sketch.ts';
import { middleOnScreen } from '../../canvas/view.ts';
import { hoveredCell, openMap } from '../../state/workspace.ts';
import { cancel, currentPreview, dropLeftovers, move, pointer } from '../controller.ts';
import { measureGuides } from '../kinds/measure.ts';
import { selection } from '../selection/selection.ts';
import { listenToKeys } from './keyboard.ts';
import { listenToPointers } from './pointers.ts';
import { draggingView, keyboardCursor, pointerAt, spaceHeld } from './pointing.ts';
import { listenToWheel } from './wheel.ts';

export function attachInput(element: HTMLElement, signal: AbortSignal): void {
  listenToPointers(element, signal);
  listenToWheel(element, signal);
  listenToKeys(element, signal);
  // The focus ring is for those who came by keyboard, and not for a mouse user who presses a shortcut.
  element.addEventListener('pointerdown', () => element.toggleAttribute('data-pointed', true), { signal });
  element.addEventListener('blur', () => element.removeAttribute('data-pointed'), { signal });
  const stops = [
    mapExtent.subscribe(() => {
      cancel();
      dropLeftovers();
    }),
    view.subscribe(keepPointing),
    effect(() => showPreview(element)),
    pointer.subscribe(showHoveredCell),
  ];
  signal.addEventListener('abort', () => stops.forEach((stop) => stop()));
}

/** When the view moves, a mouse stays on its pixel and the keyboard's cursor on its cell. */
function keepPointing(): void {
  const at = pointer.peek();
  if (!at) return;
  move(keyboardCursor.peek() ? { ...at, pixel: middleOnScreen(view.peek(), at.cell) } : pointerAt(at.pixel, at));
}

function showHoveredCell(): void {
  const [map, cell, known] = [openMap.peek(), pointer.peek()?.cell, hoveredCell.peek()];
  if (!map || !cell || !contains(map, cell)) hoveredCell.value = null;
  else if (!known || !samePoint(known, cell)) hoveredCell.value = cell;
}

function showPreview(element: HTMLElement): void {
  const map = openMap.value;
  if (!map) return;
  const { marks = [], guides: own = [], cursor = 'crosshair' } = currentPreview(map);
  const shown: Guide[] = [...own, ...measureGuides(map)];
  // While cells are moved, their own marquee takes the place of the selection's.
  if (selection.value && !own.some(({ kind }) => kind === 'marquee')) {
    shown.unshift({ kind: 'marquee', rect: selection.value });
  }
  if (keyboardCursor.value && pointer.value) shown.push({ kind: 'crosshair', at: pointer.value.cell });
  element.style.cursor = draggingView.value ? 'grabbing' : spaceHeld.value ? 'grab' : cursor;
  // One empty list after another is no change, and must not cause a frame.
  if (marks.length > 0 || wetMarks.peek().length > 0) wetMarks.value = marks;
  if (shown.length > 0 || guides.peek().length > 0) guides.value = shown;
}
