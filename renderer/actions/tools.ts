import { chooseTool } from '../tools/controller.ts';
import { activeTool, stepSize } from '../tools/settings.ts';
import type { Tool } from '../tools/tool.ts';
import { currentTool, TOOL_GROUPS } from '../tools/tools.ts';
import { grouped, type Action } from './action.ts';

export const TOOL_ACTIONS: Action[] = [
  ...TOOL_GROUPS.flatMap((tools, section) => grouped(`Tools/${section}`, tools.map(choosing))),
  ...grouped('Tools/size', [
    { id: 'tools.larger', label: 'Larger brush', shortcuts: [']'], ...sizeStep(1) },
    { id: 'tools.smaller', label: 'Smaller brush', shortcuts: ['['], ...sizeStep(-1) },
  ]),
];

function choosing({ id, label, icon, shortcut }: Tool): Omit<Action, 'group'> {
  return {
    id: `tools.${id}`,
    label,
    icon,
    shortcuts: [shortcut],
    checked: () => activeTool.value === id,
    run: () => chooseTool(id),
  };
}

function sizeStep(direction: 1 | -1): Pick<Action, 'enabled' | 'run'> {
  return {
    enabled: () => currentTool().size !== undefined,
    run(): void {
      const { size } = currentTool();
      if (size) stepSize(size, direction);
    },
  };
}
