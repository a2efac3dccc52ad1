// Lines and lettering go on a 2D canvas over the cells: it smooths them at no cost to the tiles, and sets any script.
import type { MapState } from '../../../app/service/api.ts';
import { wholeOf } from '../../../core/map/geometry.ts';
import type { Guide } from '../feedback.ts';
import type { View } from '../view.ts';
import { drawGuide } from './guides.ts';
import { outlineOf, strokePath, type Context } from './pen.ts';
import { drawPins } from './pins.ts';
import { drawRoutes } from './routes.ts';
import { drawScaleBar } from './scale-bar.ts';
import { drawSearch } from './search.ts';

export function drawOverlay(context: Context, map: MapState, view: View, guides: readonly Guide[]): void {
  strokePath(context, outlineOf(view, wholeOf(map)), { colour: '#7a8394', width: 1, casing: 0, opacity: 0.6 });
  drawSearch(context, wholeOf(map), view);
  drawRoutes(context, map, view);
  drawPins(context, view);
  for (const guide of guides) drawGuide(context, view, guide);
  drawScaleBar(context, map, view);
}
