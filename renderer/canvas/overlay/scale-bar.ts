import type { MapState } from '../../../app/service/api.ts';
import type { Rect } from '../../../core/map/geometry.ts';
import { theme } from '../../state/theme.ts';
import { distance } from '../../ui/words.ts';
import type { View } from '../view.ts';
import { font, INK, type Context } from './pen.ts';

const LONGEST_BAR = 110;
const MARGIN = 12;
const BAR_HEIGHT = 24;
const CREDIT_HEIGHT = 15;

/** The scale, and under it the credit that the map's source asks for. */
export function drawScaleBar(context: Context, { cellSize, credit }: MapState, view: View): void {
  const metresPerPixel = cellSize / view.zoom;
  const metres = roundDistance(LONGEST_BAR * metresPerPixel);
  const [length, text] = [Math.round(metres / metresPerPixel), distance(metres)];
  const bottom = Math.round(view.height);
  const top = bottom - BAR_HEIGHT - (credit ? CREDIT_HEIGHT + 6 : MARGIN);
  context.font = font(11, 500);
  context.textAlign = 'left';
  context.textBaseline = 'middle';
  drawPlate(
    context,
    { x: MARGIN, y: top, width: length + context.measureText(text).width + 24, height: BAR_HEIGHT },
    6,
  );
  context.fillText(text, MARGIN + length + 16, top + BAR_HEIGHT / 2 + 0.5);
  context.fillRect(MARGIN + 8, top + 14, length, 2);
  for (const end of [0, length - 1]) context.fillRect(MARGIN + 8 + end, top + 8, 1, 6);
  if (!credit) return;
  context.font = font(9.5, 400);
  const width = Math.min(context.measureText(credit).width, view.width - 2 * MARGIN);
  drawPlate(context, { x: 0, y: bottom - CREDIT_HEIGHT, width: width + MARGIN + 6, height: CREDIT_HEIGHT }, 0);
  context.fillText(credit, MARGIN, bottom - CREDIT_HEIGHT / 2 + 0.5, width);
}

/** Leaves the context's fill set to the colour for writing on it. */
function drawPlate(context: Context, { x, y, width, height }: Rect, radius: number): void {
  const dark = theme.value === 'dark';
  context.fillStyle = dark ? 'rgb(24 28 36 / 0.85)' : 'rgb(255 255 255 / 0.85)';
  context.beginPath();
  context.roundRect(x, y, width, height, radius);
  context.fill();
  context.fillStyle = dark ? '#e5e9f0' : INK;
}

/** The largest of 1, 2, 5, 10, 20 and so on, up or down, that is at most `limit`. */
function roundDistance(limit: number): number {
  const power = 10 ** Math.floor(Math.log10(limit));
  return power * ([5, 2].find((step) => step * power <= limit) ?? 1);
}
