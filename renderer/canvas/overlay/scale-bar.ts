import type { MapState } from '../../../app/service/api.ts';
import { theme } from '../../state/workspace.ts';
import { formatDistance, roundDistance } from '../units.ts';
import type { View } from '../view.ts';
import { font, INK, type Context } from './pen.ts';

const LONGEST_BAR = 110;
const MARGIN = 12;
const HEIGHT = 24;

/** The scale, and above it the credit that the map's source asks for. */
export function drawScaleBar(context: Context, { cellSize, credit }: MapState, view: View): void {
  const metresPerPixel = cellSize / view.zoom;
  const metres = roundDistance(LONGEST_BAR * metresPerPixel);
  const length = Math.round(metres / metresPerPixel);
  const top = Math.round(view.height) - MARGIN - HEIGHT;
  context.font = font(11, 500);
  context.textAlign = 'left';
  context.textBaseline = 'middle';
  drawPlate(context, view, formatDistance(metres), top, length + 8);
  context.fillRect(MARGIN + 8, top + 14, length, 2);
  context.fillRect(MARGIN + 8, top + 8, 1, 6);
  context.fillRect(MARGIN + 7 + length, top + 8, 1, 6);
  if (credit) drawPlate(context, view, credit, top - HEIGHT - 4, 0);
}

/** Leaves the context's fill set to the colour of the text. */
function drawPlate(context: Context, view: View, text: string, top: number, indent: number): void {
  const dark = theme.value === 'dark';
  const width = Math.min(context.measureText(text).width, view.width - 2 * MARGIN - 16);
  context.fillStyle = dark ? 'rgb(24 28 36 / 0.88)' : 'rgb(255 255 255 / 0.88)';
  context.beginPath();
  context.roundRect(MARGIN, top, indent + width + 16, HEIGHT, 6);
  context.fill();
  context.fillStyle = dark ? '#e5e9f0' : INK;
  context.fillText(text, MARGIN + 8 + indent, top + HEIGHT / 2 + 0.5, width);
}
