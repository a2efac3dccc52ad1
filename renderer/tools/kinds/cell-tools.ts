// Tools that act on the one cell that is clicked.
import { PaintBucket, Pipette } from 'lucide-preact';
import type { MapState } from '../../../app/service/api.ts';
import { contains, type Point } from '../../../core/map/geometry.ts';
import { service } from '../../state/connection.ts';
import { changesSettled, commit } from '../../state/editing.ts';
import { reportError } from '../../state/notices.ts';
import { activeTerrainId } from '../../state/workspace.ts';
import { cellOutline } from '../painting.ts';
import type { Gesture, Pointer, Tool } from '../tool.ts';

export const fill: Tool = {
  id: 'fill',
  label: 'Fill',
  icon: PaintBucket,
  shortcut: 'F',
  hint: 'Click to fill all the touching cells of one terrain.',
  paints: true,
  ...onCell((at) => commit('Fill', [{ kind: 'flood', at, terrain: activeTerrainId.peek() }])),
};

export const eyedropper: Tool = {
  id: 'eyedropper',
  label: 'Eyedropper',
  icon: Pipette,
  shortcut: 'I',
  hint: 'Click a cell to paint with its terrain.',
  ...onCell(async (at, map) => {
    await changesSettled();
    activeTerrainId.value = await service().terrainAt({ map: map.id, at });
  }),
};

/** It acts on release, so that Escape can still call it off. */
function onCell(act: (at: Point, map: MapState) => Promise<unknown>): Pick<Tool, 'press' | 'hover'> {
  return {
    press({ cell: pressed }: Pointer, map: MapState): Gesture {
      let at = pressed;
      return {
        instant: true,
        move: ({ cell }) => void (at = cell),
        preview: () => ({ guides: [cellOutline(at)] }),
        finish(): void {
          if (contains(map, at)) act(at, map).catch(reportError);
        },
      };
    },
    hover: ({ cell }) => ({ guides: [cellOutline(cell)] }),
  };
}
