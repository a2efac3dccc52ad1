// Keys that steer the view or a gesture. Shortcuts for commands are actions.
import { clamp, nearestCell, type Point } from '../../../core/map/geometry.ts';
import { panBy, view } from '../../canvas/camera.ts';
import { middleOnScreen } from '../../canvas/view.ts';
import { reportError } from '../../state/notices.ts';
import { openMap } from '../../state/workspace.ts';
import { cancel, dropLeftovers, finish, gesture, move, pointer, press, release, stepBack } from '../controller.ts';
import { floatingClip, selection } from '../selection/selection.ts';
import { nudge } from '../selection/transform.ts';
import { keyboardCursor, modifiersOf, pointerAt, spaceHeld } from './pointing.ts';

const ARROWS: Record<string, Point | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
/** In CSS pixels. */
const PAN_STEP = 60;
const CURSOR_STEP = 6;
const CURSOR_MARGIN = 40;

export function listenToKeys(element: HTMLElement, signal: AbortSignal): void {
  const onKeyDown = (event: KeyboardEvent): void => {
    followModifiers(event);
    if (event.target !== element && event.target !== document.body) return;
    if (!event.ctrlKey && !event.metaKey && useKey(event)) event.preventDefault();
  };
  const onKeyUp = (event: KeyboardEvent): void => {
    followModifiers(event);
    if (event.key === ' ') spaceHeld.value = false;
  };
  // Ahead of the shortcuts, which pass over a key that was used here.
  addEventListener('keydown', onKeyDown, { signal, capture: true });
  addEventListener('keyup', onKeyUp, { signal });
  addEventListener('blur', () => (spaceHeld.value = false), { signal });
}

/** Shift and Alt take effect at once, without waiting for the pointer to move. */
function followModifiers(event: KeyboardEvent): void {
  const at = pointer.peek();
  if (at && !keyboardCursor.peek() && ['Shift', 'Alt'].includes(event.key)) move({ ...at, ...modifiersOf(event) });
}

function useKey({ key, shiftKey, repeat }: KeyboardEvent): boolean {
  const arrow = ARROWS[key];
  if (arrow) steer(arrow, shiftKey ? 10 : 1);
  else if (key === ' ') spaceHeld.value = true;
  else if (key === 'Enter' && !repeat) enter();
  else if (key === 'Escape') return escape();
  else return key === 'Backspace' && stepBack();
  return true;
}

function steer([across, down]: Point, stride: number): void {
  const at = pointer.peek();
  if (keyboardCursor.peek() && at) {
    const cells = stride * Math.ceil(CURSOR_STEP / view.peek().zoom);
    putCursor([at.cell[0] + across * cells, at.cell[1] + down * cells]);
  } else if (selection.peek() && !gesture.peek()) {
    nudge(across * stride, down * stride).catch(reportError);
  } else {
    const pixels = PAN_STEP * Math.min(stride, 5);
    panBy(across * pixels, down * pixels);
  }
}

/** Ends a gesture of the mouse. Otherwise it brings up the keyboard's cursor, and then is that cursor's button. */
function enter(): void {
  const [at, current, { width, height }] = [pointer.peek(), gesture.peek(), view.peek()];
  if (current && !(keyboardCursor.peek() && current.clicks)) return finish();
  if (at && (keyboardCursor.peek() || floatingClip.peek())) {
    press(at);
    if (gesture.peek()?.instant) release();
    return;
  }
  keyboardCursor.value = true;
  putCursor(pointerAt({ x: width / 2, y: height / 2 }, { shift: false, alt: false }).cell);
}

function escape(): boolean {
  if (gesture.peek()) cancel();
  else if (dropLeftovers()) return true;
  else if (keyboardCursor.peek()) {
    keyboardCursor.value = false;
    move(null);
  } else return false;
  return true;
}

/** The view follows the cursor when it nears an edge. */
function putCursor(wanted: Point): void {
  const map = openMap.peek();
  if (!map) return;
  const cell = nearestCell(map, wanted);
  const { x, y } = middleOnScreen(view.peek(), cell);
  const beyond = (at: number, side: number): number => at - clamp(at, CURSOR_MARGIN, side - CURSOR_MARGIN);
  panBy(beyond(x, view.peek().width), beyond(y, view.peek().height));
  move({ cell, pixel: middleOnScreen(view.peek(), cell), shift: false, alt: false });
}
