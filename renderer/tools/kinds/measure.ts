import { signal, type Signal } from '@preact/signals';
import { Ruler } from 'lucide-preact';
import type { MapState } from '../../../app/service/api.ts';
import { samePoint, type Point } from '../../../core/map/geometry.ts';
import type { Guide } from '../../canvas/feedback.ts';
import { distance } from '../../ui/words.ts';
import { alongCompass } from '../constrain.ts';
import type { Gesture, Pointer, Tool } from '../tool.ts';

/** It stays on the map until the next one, Escape or another tool. */
export const measurement: Signal<readonly [from: Point, to: Point] | null> = signal(null);

export const measure: Tool = {
  id: 'measure',
  label: 'Measure',
  icon: Ruler,
  shortcut: 'M',
  hint: 'Drag between two cells for the straight distance. Shift snaps to 45°.',
  press({ cell: from }: Pointer): Gesture {
    measurement.value = null;
    return {
      move({ cell, shift }: Pointer): void {
        measurement.value = samePoint(from, cell) ? null : [from, shift ? alongCompass(from, cell) : cell];
      },
      preview: () => ({}),
      finish: () => undefined,
      cancel: () => void (measurement.value = null),
    };
  },
};

export function measuredText({ cellSize }: MapState, [from, to]: readonly Point[]): string {
  const [across, down] = [Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1])];
  return `${distance(Math.hypot(across, down) * cellSize)} · ${across} × ${down} cells apart`;
}

export function measureGuides(map: MapState): Guide[] {
  const points = measurement.value;
  if (!points) return [];
  return [
    { kind: 'path', points },
    { kind: 'handles', points },
    { kind: 'label', at: points[1], text: measuredText(map, points) },
  ];
}
