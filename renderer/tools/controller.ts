// Runs the active tool. It is idle, or holds one gesture, which ends by being finished or cancelled.
import { batch, signal, type Signal } from '@preact/signals';
import type { MapState } from '../../app/service/api.ts';
import { view } from '../canvas/camera.ts';
import { pinAt } from '../canvas/overlay/pins.ts';
import { openMap } from '../state/workspace.ts';
import { eyedropper } from './kinds/cell-tools.ts';
import { measurement } from './kinds/measure.ts';
import { dragPin } from './kinds/pins.ts';
import { floatingClip, selection } from './selection/selection.ts';
import { activeTool } from './settings.ts';
import type { Gesture, Pointer, Preview, Tool, ToolId } from './tool.ts';
import { currentTool } from './tools.ts';

/** Null while nothing points at the map. Each move makes a new value, so whatever shows a gesture follows it. */
export const pointer: Signal<Pointer | null> = signal(null);
export const gesture: Signal<Gesture | null> = signal(null);

export function chooseTool(id: ToolId): void {
  if (id === activeTool.peek()) return;
  batch(() => {
    finish();
    dropLeftovers();
    activeTool.value = id;
  });
}

/** `tool` stands in for the active one, as a pen's eraser does. */
export function press(at: Pointer, tool: Tool = toolFor(at)): void {
  const [map, current] = [openMap.peek(), gesture.peek()];
  if (!map) return;
  batch(() => {
    pointer.value = at;
    const pin = tool.dragsPins ? pinAt(view.peek(), at.pixel) : undefined;
    if (!current) gesture.value = pin ? dragPin(pin, at, map) : tool.press(at, map);
    else if (!current.clicks?.add(at)) finish();
  });
}

export function move(at: Pointer | null): void {
  batch(() => {
    if (at) gesture.peek()?.move(at);
    pointer.value = at;
  });
}

/** The button was let go, or the pointer or the window's focus was lost. */
export function release(): void {
  if (!gesture.peek()?.clicks) finish();
}

export function finish(): void {
  const current = gesture.peek();
  batch(() => {
    gesture.value = null;
    current?.finish();
  });
}

export function cancel(): void {
  const current = gesture.peek();
  gesture.value = null;
  current?.cancel?.();
}

/** Takes back the last click of a road or polygon. False if there is none under way. */
export function stepBack(): boolean {
  const [clicks, at] = [gesture.peek()?.clicks, pointer.peek()];
  if (!clicks) return false;
  if (clicks.remove()) move(at && { ...at });
  else cancel();
  return true;
}

/** Clears what tools leave on the map between gestures. False if there was nothing. */
export function dropLeftovers(): boolean {
  const leftovers = [floatingClip, selection, measurement].filter((leftover) => leftover.peek() !== null);
  for (const leftover of leftovers) leftover.value = null;
  return leftovers.length > 0;
}

export function currentPreview(map: MapState): Preview {
  const at = pointer.value;
  if (gesture.value) return gesture.value.preview();
  if (!at) return {};
  const tool = toolFor(at);
  if (tool.dragsPins && pinAt(view.value, at.pixel)) return { cursor: 'grab' };
  return tool.hover?.(at, map) ?? {};
}

function toolFor({ alt }: Pointer): Tool {
  const tool = currentTool();
  return alt && tool.paints ? eyedropper : tool;
}
