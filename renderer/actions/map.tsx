import { Grid3x3, Plus, Redo2, Replace, Scaling, Undo2 } from 'lucide-preact';
import { CellSizeDialog } from '../dialogs/cell-size.tsx';
import { ReplaceTerrainDialog } from '../dialogs/replace-terrain.tsx';
import { ResizeDialog } from '../dialogs/resize.tsx';
import { stepHistory, unsavedChanges } from '../state/editing.ts';
import { addProfile } from '../state/profiles.ts';
import { addTerrain } from '../state/terrains.ts';
import { showDialog, showTab } from '../state/view.ts';
import { openMap } from '../state/workspace.ts';
import { chooseTool } from '../tools/controller.ts';
import type { Action } from './action.ts';
import { onMap } from './subjects.ts';

function historyStep(direction: 'undo' | 'redo'): Omit<Action, 'label'> {
  return {
    id: `edit.${direction}`,
    group: 'Edit/history',
    // A change on its way may be the one to take back.
    enabled: () => Boolean(openMap.value?.[direction]) || unsavedChanges.value > 0,
    run: () => stepHistory(direction),
  };
}

export const MAP_ACTIONS: Action[] = [
  { ...historyStep('undo'), label: 'Undo', icon: Undo2, shortcuts: ['Mod+Z'] },
  { ...historyStep('redo'), label: 'Redo', icon: Redo2, shortcuts: ['Mod+Shift+Z', 'Mod+Y'] },
  { id: 'map.add-point', label: 'Add a point', group: 'Map/add', icon: Plus, run: () => chooseTool('place') },
  { id: 'map.add-terrain', label: 'Add a terrain', group: 'Map/add', icon: Plus, run: addTerrain },
  {
    id: 'map.add-profile',
    label: 'Add a profile',
    group: 'Map/add',
    icon: Plus,
    run: () => addProfile().then(() => showTab('rules')),
  },
  {
    id: 'map.replace',
    label: 'Replace a terrain…',
    group: 'Map/terrain',
    icon: Replace,
    enabled: () => (openMap.value?.terrains.length ?? 0) > 1,
    run: onMap((map) => showDialog(<ReplaceTerrainDialog map={map} />)),
  },
  {
    id: 'map.resize',
    label: 'Resize or crop…',
    group: 'Map/size',
    icon: Scaling,
    run: onMap((map) => showDialog(<ResizeDialog map={map} />)),
  },
  {
    id: 'map.cell-size',
    label: 'Change the cell size…',
    group: 'Map/size',
    icon: Grid3x3,
    run: onMap((map) => showDialog(<CellSizeDialog map={map} />)),
  },
];
