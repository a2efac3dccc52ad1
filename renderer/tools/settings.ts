import { signal, type Signal } from '@preact/signals';
import { clamp } from '../../core/map/geometry.ts';
import { MAX_SIDE } from '../../core/map/limits.ts';
import type { ToolId } from './tool.ts';

export interface SizeSetting {
  readonly label: string;
  readonly cells: Signal<number>;
}

export const activeTool: Signal<ToolId> = signal('route');
export const brushSize: SizeSetting = { label: 'Size', cells: signal(5) };
export const eraserSize: SizeSetting = { label: 'Size', cells: signal(9) };
export const lineWidth: SizeSetting = { label: 'Width', cells: signal(1) };
export const roadWidth: SizeSetting = { label: 'Width', cells: signal(7) };
export const tip: Signal<'round' | 'square'> = signal('round');

export function setSize({ cells }: SizeSetting, size: number): void {
  if (Number.isFinite(size)) cells.value = clamp(Math.round(size), 1, MAX_SIDE);
}

/** By one cell while it is small, and by a quarter once it is large. */
export function stepSize(setting: SizeSetting, direction: 1 | -1): void {
  const size = setting.cells.peek();
  setSize(setting, size < 10 ? size + direction : size * 1.25 ** direction);
}
