import type { LucideIcon } from 'lucide-preact';
import type { MapState } from '../../app/service/api.ts';
import type { Point } from '../../core/map/geometry.ts';
import type { Guide } from '../canvas/feedback.ts';
import type { Mark } from '../canvas/sketch.ts';
import type { Pixel } from '../canvas/view.ts';
import type { SizeSetting } from './settings.ts';

/** Where a mouse, pen, finger or the keyboard's cursor points. The cell may lie outside the map. */
export interface Pointer {
  readonly cell: Point;
  readonly pixel: Pixel;
  readonly shift: boolean;
  readonly alt: boolean;
}

/** What a tool shows. It is worked out from the tool's state, so dropping the state leaves nothing to clean up. */
export interface Preview {
  readonly marks?: readonly Mark[];
  readonly guides?: readonly Guide[];
  /** A CSS cursor. */
  readonly cursor?: string;
}

/** A tool at work. It changes the map only in `finish`, so that it is one step of history, or none. */
export interface Gesture {
  move(pointer: Pointer): void;
  preview(): Preview;
  finish(): void;
  cancel?(): void;
  /** It needs no drag, so one press of Enter does it, where others take one to start and one to end. */
  readonly instant?: boolean;
  /** For a gesture made of several clicks, which outlasts the release of the button. */
  readonly clicks?: {
    /** False if this click ends the gesture. */
    add(pointer: Pointer): boolean;
    /** Takes back the last click. False if none is left. */
    remove(): boolean;
  };
}

export type ToolId =
  | 'route'
  | 'place'
  | 'pan'
  | 'select'
  | 'measure'
  | 'brush'
  | 'line'
  | 'road'
  | 'rectangle'
  | 'ellipse'
  | 'polygon'
  | 'fill'
  | 'eraser'
  | 'eyedropper';

export interface Tool {
  readonly id: ToolId;
  readonly label: string;
  readonly icon: LucideIcon;
  readonly shortcut: string;
  readonly hint: string;
  /** It paints with the active terrain, so Alt and a click picks one up. */
  readonly paints?: boolean;
  /** Pins under the pointer are dragged, where other tools work beneath them. */
  readonly dragsPins?: boolean;
  readonly size?: SizeSetting;
  press(pointer: Pointer, map: MapState): Gesture;
  hover?(pointer: Pointer, map: MapState): Preview;
}
