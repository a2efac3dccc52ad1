// The strokes that everything drawn over the map is made of. Each has a pale edge, to show on any terrain.
import { clamp, type Point, type Rect } from '../../../core/map/geometry.ts';
import { middleOnScreen, pixelsBetween, rectOnScreen, type Pixel, type View } from '../view.ts';

export type Context = CanvasRenderingContext2D;

export const INK = '#1f2633';
export const PAPER = '#ffffff';
export const HIGHLIGHT = '#2563eb';

export interface LineStyle {
  readonly colour: string;
  readonly width: number;
  readonly dash?: number[];
  /** How much wider the pale edge is. */
  readonly casing?: number;
  readonly opacity?: number;
}

export function font(size: number, weight: number): string {
  return `${weight} ${size}px Inter, system-ui, sans-serif`;
}

export function strokePath(context: Context, path: Path2D, style: LineStyle): void {
  const { colour, width, dash = [], casing = 2, opacity = 1 } = style;
  context.save();
  context.globalAlpha = opacity;
  context.lineCap = context.lineJoin = 'round';
  if (casing > 0) {
    context.strokeStyle = PAPER;
    context.lineWidth = width + casing;
    context.stroke(path);
  }
  context.setLineDash(dash);
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.stroke(path);
  context.restore();
}

export function drawDots(
  context: Context,
  centres: readonly Pixel[],
  radius: number,
  fill: string,
  edge: string,
): void {
  const path = new Path2D();
  for (const { x, y } of centres) {
    path.moveTo(x + radius, y);
    path.arc(x, y, radius, 0, 2 * Math.PI);
  }
  context.strokeStyle = edge;
  context.lineWidth = Math.min(4, radius);
  context.stroke(path);
  context.fillStyle = fill;
  context.fill(path);
}

/** Uses the context's font and alignment. */
export function haloText(context: Context, text: string, { x, y }: Pixel): void {
  context.lineJoin = 'round';
  context.lineWidth = 3.5;
  context.strokeStyle = 'rgb(255 255 255 / 0.92)';
  context.strokeText(text, x, y);
  context.fillStyle = INK;
  context.fillText(text, x, y);
}

/** A line through the middles of cells, cut to the view: zoomed in, it may be millions of pixels of dashes long. */
export function pathThrough(view: View, cells: readonly Point[]): Path2D {
  const path = new Path2D();
  let from: Pixel | undefined;
  let joined = false;
  cells.forEach((cell, index) => {
    const to = middleOnScreen(view, cell);
    if (from && index < cells.length - 1 && pixelsBetween(from, to) < 1) return;
    const part = from && partInView(view, from, to);
    if (from && part) {
      const [enters, leaves] = part;
      if (!joined || enters > 0) path.moveTo(from.x + (to.x - from.x) * enters, from.y + (to.y - from.y) * enters);
      path.lineTo(from.x + (to.x - from.x) * leaves, from.y + (to.y - from.y) * leaves);
    }
    joined = part?.[1] === 1;
    from = to;
  });
  return path;
}

/** Liang and Barsky's clipping: the shares of the way at which a segment enters and leaves the view. */
function partInView({ width, height }: View, from: Pixel, to: Pixel): [number, number] | undefined {
  const margin = 20;
  let [enters, leaves] = [0, 1];
  for (const [start, run, side] of [
    [from.x, to.x - from.x, width],
    [from.y, to.y - from.y, height],
  ]) {
    const [near, far] = [(-margin - start) / run, (side + margin - start) / run];
    enters = Math.max(enters, Math.min(near, far));
    leaves = Math.min(leaves, Math.max(near, far));
  }
  return enters <= leaves ? [enters, leaves] : undefined;
}

/** On whole pixels, to be sharp. A box is cut off just outside the view. */
export function outlineOf(view: View, cells: Rect, round: boolean = false): Path2D {
  const { x, y, width, height } = rectOnScreen(view, cells);
  const path = new Path2D();
  const sharp = (edge: number, side: number): number => Math.round(clamp(edge, -9, side + 9)) + 0.5;
  const [left, top] = [sharp(x, view.width), sharp(y, view.height)];
  if (round) path.ellipse(x + width / 2, y + height / 2, width / 2, height / 2, 0, 0, 2 * Math.PI);
  else path.rect(left, top, sharp(x + width, view.width) - left, sharp(y + height, view.height) - top);
  return path;
}

/** Clears a canvas to `size` CSS pixels, with a backing as fine as the screen. */
export function blankContext(canvas: HTMLCanvasElement, size: Pick<View, 'width' | 'height' | 'ratio'>): Context {
  const [width, height] = [Math.round(size.width * size.ratio), Math.round(size.height * size.ratio)];
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = canvas.getContext('2d');
  if (!context) throw new Error('This window cannot draw');
  context.reset();
  context.scale(size.ratio, size.ratio);
  return context;
}
