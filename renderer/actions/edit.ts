import {
  CaretsToAxisDashedHorizontal,
  CaretsToAxisDashedVertical,
  ClipboardPaste,
  Copy,
  Crop,
  Redo2,
  RotateCcw,
  RotateCw,
  Scissors,
  Trash2,
  Undo2,
} from 'lucide-preact';
import type { MapState } from '../../app/service/api.ts';
import { wholeOf } from '../../core/map/geometry.ts';
import { stepHistory, unsavedChanges } from '../state/editing.ts';
import { openMap } from '../state/workspace.ts';
import { chooseTool } from '../tools/controller.ts';
import { copySelection, cutSelection, paste } from '../tools/selection/clipboard.ts';
import { cropToSelection, deleteSelection, floatingClip, selection } from '../tools/selection/selection.ts';
import { flip, rotate } from '../tools/selection/transform.ts';
import { grouped, type Action } from './action.ts';
import { onMap } from './subjects.ts';

const hasSelection = (): boolean => selection.value !== null;
const hasCells = (): boolean => hasSelection() || floatingClip.value !== null;

export const EDIT_ACTIONS: Action[] = [
  ...grouped('Edit/history', [
    { id: 'edit.undo', label: 'Undo', icon: Undo2, shortcuts: ['Mod+Z'], ...historyStep('undo') },
    { id: 'edit.redo', label: 'Redo', icon: Redo2, shortcuts: ['Mod+Shift+Z', 'Mod+Y'], ...historyStep('redo') },
  ]),
  ...grouped('Edit/selection', [
    { id: 'edit.cut', label: 'Cut', icon: Scissors, shortcuts: ['Mod+X'], enabled: hasSelection, run: cutSelection },
    { id: 'edit.copy', label: 'Copy', icon: Copy, shortcuts: ['Mod+C'], enabled: hasSelection, run: copySelection },
    { id: 'edit.paste', label: 'Paste', icon: ClipboardPaste, shortcuts: ['Mod+V'], run: paste },
    {
      id: 'edit.delete',
      label: 'Delete',
      icon: Trash2,
      shortcuts: ['Delete', 'Backspace'],
      enabled: hasSelection,
      run: () => deleteSelection(),
    },
    { id: 'edit.select-all', label: 'Select all', shortcuts: ['Mod+A'], run: onMap(selectAll) },
  ]),
  ...grouped('Edit/transform', [
    {
      id: 'edit.flip-horizontal',
      label: 'Flip left to right',
      icon: CaretsToAxisDashedVertical,
      shortcuts: ['X'],
      enabled: hasCells,
      run: () => flip('horizontal'),
    },
    {
      id: 'edit.flip-vertical',
      label: 'Flip top to bottom',
      icon: CaretsToAxisDashedHorizontal,
      shortcuts: ['Y'],
      enabled: hasCells,
      run: () => flip('vertical'),
    },
    {
      id: 'edit.rotate-clockwise',
      label: 'Rotate clockwise',
      icon: RotateCw,
      shortcuts: ['Z'],
      enabled: hasCells,
      run: () => rotate('clockwise'),
    },
    {
      id: 'edit.rotate-anticlockwise',
      label: 'Rotate anticlockwise',
      icon: RotateCcw,
      shortcuts: ['Shift+Z'],
      enabled: hasCells,
      run: () => rotate('anticlockwise'),
    },
    { id: 'edit.crop', label: 'Crop map to selection', icon: Crop, enabled: hasSelection, run: cropToSelection },
  ]),
];

function historyStep(direction: 'undo' | 'redo'): Pick<Action, 'enabled' | 'run'> {
  return {
    // A change on its way may be the one to take back.
    enabled: () => Boolean(openMap.value?.[direction]) || unsavedChanges.value > 0,
    run: () => stepHistory(direction),
  };
}

function selectAll(map: MapState): void {
  chooseTool('select');
  floatingClip.value = null;
  selection.value = wholeOf(map);
}
