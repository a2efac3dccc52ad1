import {
  CaretsToAxisDashedHorizontal,
  CaretsToAxisDashedVertical,
  ClipboardPaste,
  Copy,
  Crop,
  Grid3x3,
  Maximize,
  RotateCcw,
  RotateCw,
  Scissors,
  Trash2,
  ZoomIn,
  ZoomOut,
} from 'lucide-preact';
import { wholeOf, type Point } from '../../core/map/geometry.ts';
import type { Action } from '../actions/action.ts';
import { fitMap, fitPoints, zoomBy } from '../canvas/camera.ts';
import { gridLines } from '../canvas/feedback.ts';
import { activeRoute, stopsOf } from '../state/selection.ts';
import { openMap, routeViews } from '../state/workspace.ts';
import { chooseTool } from './controller.ts';
import { copySelection, cutSelection, paste } from './selection/clipboard.ts';
import { cropToSelection, deleteSelection, floatingClip, selection } from './selection/selection.ts';
import { flip, rotate } from './selection/transform.ts';
import { activeTool, stepSize } from './settings.ts';
import { currentTool, TOOL_GROUPS } from './tools.ts';

const hasMap = (): boolean => openMap.value !== null;
const hasSelection = (): boolean => selection.value !== null;
const hasCells = (): boolean => hasSelection() || floatingClip.value !== null;

function grouped(group: string, enabled: () => boolean, actions: readonly Omit<Action, 'group'>[]): Action[] {
  return actions.map((action) => ({ group, enabled, ...action }));
}

/** Also buttons among the select tool's options. */
export const SELECTION_ACTIONS: Action[] = grouped('Edit/transform', hasCells, [
  {
    id: 'flip-horizontal',
    label: 'Flip left to right',
    shortcuts: ['X'],
    icon: CaretsToAxisDashedVertical,
    run: () => flip('horizontal'),
  },
  {
    id: 'flip-vertical',
    label: 'Flip top to bottom',
    shortcuts: ['Y'],
    icon: CaretsToAxisDashedHorizontal,
    run: () => flip('vertical'),
  },
  {
    id: 'rotate-clockwise',
    label: 'Rotate clockwise',
    shortcuts: ['Z'],
    icon: RotateCw,
    run: () => rotate('clockwise'),
  },
  {
    id: 'rotate-anticlockwise',
    label: 'Rotate anticlockwise',
    shortcuts: ['Shift+Z'],
    icon: RotateCcw,
    run: () => rotate('anticlockwise'),
  },
  { id: 'crop', label: 'Crop map to selection', icon: Crop, enabled: hasSelection, run: cropToSelection },
]);

export const CANVAS_ACTIONS: Action[] = [
  ...TOOL_GROUPS.flatMap((tools, section) =>
    grouped(
      `Tools/${section}`,
      hasMap,
      tools.map(({ id, label, icon, shortcut }) => ({
        id: `tool-${id}`,
        label,
        icon,
        shortcuts: [shortcut],
        checked: () => activeTool.value === id,
        run: () => chooseTool(id),
      })),
    ),
  ),
  ...grouped('Tools/size', () => hasMap() && currentTool().size !== undefined, [
    { id: 'size-up', label: 'Larger brush', shortcuts: [']'], run: () => stepToolSize(1) },
    { id: 'size-down', label: 'Smaller brush', shortcuts: ['['], run: () => stepToolSize(-1) },
  ]),
  ...grouped('Edit/selection', hasSelection, [
    { id: 'cut', label: 'Cut', shortcuts: ['Mod+X'], icon: Scissors, run: cutSelection },
    { id: 'copy', label: 'Copy', shortcuts: ['Mod+C'], icon: Copy, run: copySelection },
    { id: 'paste', label: 'Paste', shortcuts: ['Mod+V'], icon: ClipboardPaste, enabled: hasMap, run: paste },
    { id: 'delete', label: 'Delete', shortcuts: ['Delete', 'Backspace'], icon: Trash2, run: () => deleteSelection() },
    { id: 'select-all', label: 'Select all', shortcuts: ['Mod+A'], enabled: hasMap, run: selectAll },
  ]),
  ...SELECTION_ACTIONS,
  ...grouped('View/zoom', hasMap, [
    { id: 'zoom-in', label: 'Zoom in', shortcuts: ['+', '='], icon: ZoomIn, run: () => zoomBy(2) },
    { id: 'zoom-out', label: 'Zoom out', shortcuts: ['-'], icon: ZoomOut, run: () => zoomBy(1 / 2) },
    { id: 'fit-map', label: 'Fit map', shortcuts: ['0'], icon: Maximize, run: fitMap },
    {
      id: 'fit-route',
      label: 'Fit route',
      shortcuts: ['1'],
      enabled: () => Boolean(activeRoute.value?.stops.length),
      run: () => fitPoints(activeRoutePoints()),
    },
    {
      id: 'grid-lines',
      label: 'Grid lines',
      shortcuts: ['G'],
      icon: Grid3x3,
      checked: () => gridLines.value,
      run: () => void (gridLines.value = !gridLines.peek()),
    },
  ]),
];

function stepToolSize(direction: 1 | -1): void {
  const { size } = currentTool();
  if (size) stepSize(size, direction);
}

function selectAll(): void {
  const map = openMap.peek();
  chooseTool('select');
  floatingClip.value = null;
  selection.value = map && wholeOf(map);
}

function activeRoutePoints(): Point[] {
  const [map, route] = [openMap.peek(), activeRoute.peek()];
  if (!map || !route) return [];
  return [...stopsOf(map, route).map(({ at }) => at), ...(routeViews.peek().get(route.id)?.result.points ?? [])];
}
