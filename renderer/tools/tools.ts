import { brush, eraser } from './kinds/brush.ts';
import { eyedropper, fill } from './kinds/cell-tools.ts';
import { polygon, road } from './kinds/chains.ts';
import { measure } from './kinds/measure.ts';
import { pan } from './kinds/pan.ts';
import { place, route } from './kinds/pins.ts';
import { selectTool } from './kinds/select.ts';
import { ellipse, line, rectangle } from './kinds/shapes.ts';
import { activeTool } from './settings.ts';
import type { Tool } from './tool.ts';

/** In the order, and the groups, of the toolbar. */
export const TOOL_GROUPS: readonly (readonly Tool[])[] = [
  [route, place],
  [brush, line, road, rectangle, ellipse, polygon, fill, eraser, eyedropper],
  [selectTool, measure, pan],
];

export const TOOLS: readonly Tool[] = TOOL_GROUPS.flat();

export function currentTool(): Tool {
  return TOOLS.find(({ id }) => id === activeTool.value) ?? route;
}
