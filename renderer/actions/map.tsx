import { Grid3x3, Plus, Replace, Scaling } from 'lucide-preact';
import { CellSizeDialog } from '../dialogs/cell-size.tsx';
import { ReplaceTerrainDialog } from '../dialogs/replace-terrain.tsx';
import { ResizeDialog } from '../dialogs/resize.tsx';
import { addProfile } from '../edits/profiles.ts';
import { addTerrain } from '../edits/terrains.ts';
import { showDialog, showTab } from '../state/layout.ts';
import { openMap } from '../state/workspace.ts';
import { chooseTool } from '../tools/controller.ts';
import { grouped, type Action } from './action.ts';
import { onMap } from './subjects.ts';

export const MAP_ACTIONS: Action[] = [
  ...grouped('Map/add', [
    { id: 'map.add-point', label: 'Add a point', icon: Plus, run: () => chooseTool('place') },
    { id: 'map.add-terrain', label: 'Add a terrain', icon: Plus, run: addTerrain },
    { id: 'map.add-profile', label: 'Add a profile', icon: Plus, run: () => addProfile().then(() => showTab('rules')) },
  ]),
  ...grouped('Map/terrain', [
    {
      id: 'map.replace',
      label: 'Replace a terrain…',
      icon: Replace,
      enabled: () => (openMap.value?.terrains.length ?? 0) > 1,
      run: onMap((map) => showDialog(<ReplaceTerrainDialog map={map} />)),
    },
  ]),
  ...grouped('Map/size', [
    {
      id: 'map.resize',
      label: 'Resize or crop…',
      icon: Scaling,
      run: onMap((map) => showDialog(<ResizeDialog map={map} />)),
    },
    {
      id: 'map.cell-size',
      label: 'Change the cell size…',
      icon: Grid3x3,
      run: onMap((map) => showDialog(<CellSizeDialog map={map} />)),
    },
  ]),
];
