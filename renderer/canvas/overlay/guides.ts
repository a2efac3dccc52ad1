import { clamp } from '../../../core/map/geometry.ts';
import type { Guide } from '../feedback.ts';
import { middleOnScreen, type Pixel, type View } from '../view.ts';
import { drawDots, font, HIGHLIGHT, INK, outlineOf, PAPER, pathThrough, strokePath, type Context } from './pen.ts';

export function drawGuide(context: Context, view: View, guide: Guide): void {
  switch (guide.kind) {
    case 'outline':
      return strokePath(context, outlineOf(view, guide.rect, guide.round), { colour: INK, width: 1, opacity: 0.85 });
    case 'marquee': {
      const outline = outlineOf(view, guide.rect);
      context.fillStyle = 'rgb(37 99 235 / 0.08)';
      context.fill(outline);
      return strokePath(context, outline, { colour: HIGHLIGHT, width: 2, casing: 1, dash: [6, 5] });
    }
    case 'path':
      return strokePath(context, pathThrough(view, guide.points), { colour: HIGHLIGHT, width: 1.5 });
    case 'handles': {
      const centres = guide.points.map((point) => middleOnScreen(view, point));
      return drawDots(context, centres, 3.5, PAPER, HIGHLIGHT);
    }
    case 'crosshair': {
      const { x, y } = middleOnScreen(view, guide.at);
      const gap = view.zoom / 2 + 3;
      const arms = `M${x - gap} ${y}h-9M${x + gap} ${y}h9M${x} ${y - gap}v-9M${x} ${y + gap}v9`;
      return strokePath(context, new Path2D(arms), { colour: HIGHLIGHT, width: 2 });
    }
    case 'label':
      return drawLabel(context, view, guide.text, middleOnScreen(view, guide.at));
  }
}

function drawLabel(context: Context, view: View, text: string, beside: Pixel): void {
  context.font = font(12, 500);
  const [width, height] = [context.measureText(text).width + 16, 24];
  const x = Math.round(clamp(beside.x + 14, 4, view.width - width - 4));
  const y = Math.round(clamp(beside.y + 14, 4, view.height - height - 4));
  context.fillStyle = INK;
  context.beginPath();
  context.roundRect(x, y, width, height, 6);
  context.fill();
  context.fillStyle = PAPER;
  context.textAlign = 'left';
  context.textBaseline = 'middle';
  context.fillText(text, x + 8, y + height / 2 + 0.5);
}
