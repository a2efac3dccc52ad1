import { boundsOf, overlap, type Point, type Position, type Rect } from '../map/geometry.ts';
import { polygonFigure, scanFigures, strokeFigure, type Figure, type SpanVisitor } from './scanline.ts';
import type { Shape } from './schema.ts';

/** Visits each cell of `shape` inside `clip` once, from the top down and from left to right. */
export function forEachSpan(shape: Shape, clip: Rect, visit: SpanVisitor): void {
  scanFigures(figuresOf(shape), overlap(shapeBounds(shape), clip), visit);
}

export function shapeBounds(shape: Shape): Rect {
  if ('rect' in shape) return shape.rect;
  const { x, y, width, height } = boundsOf(shape.points);
  const size = shape.kind === 'stroke' ? shape.size : 1;
  const before = (size - 1) >> 1;
  return { x: x - before, y: y - before, width: width + size - 1, height: height + size - 1 };
}

function figuresOf(shape: Shape): Figure[] {
  switch (shape.kind) {
    case 'stroke':
      // A tip of even size has no middle cell: it is centred on the cell's bottom right corner.
      return [strokeFigure(shifted(shape.points, shape.size % 2 === 0 ? 1 : 0.5), shape.size, shape.tip)];
    case 'rect':
      return [(y, visit) => visit(y, shape.rect.x, shape.rect.x + shape.rect.width)];
    case 'ellipse':
      return [ellipseFigure(shape.rect)];
    case 'polygon': {
      // The outline keeps the corners that were clicked, and parts too thin to hold a cell's centre.
      const ring = shifted(shape.points, 0.5);
      return [polygonFigure([ring]), strokeFigure([...ring, ring[0]], 1, 'round')];
    }
  }
}

function shifted(points: readonly Point[], by: number): Position[] {
  return points.map(([x, y]) => [x + by, y + by]);
}

/** However thin, it touches all four sides of its rectangle. */
function ellipseFigure({ x, y: top, width, height }: Rect): Figure {
  return (y, visit) => {
    const fromMiddle = Math.abs(y + 0.5 - top - height / 2);
    const halfChord = (width / 2) * (fromMiddle <= 0.5 ? 1 : Math.sqrt(1 - ((2 * fromMiddle) / height) ** 2));
    const inset = Math.min(Math.round(width / 2 - halfChord), (width - 1) >> 1);
    visit(y, x + inset, x + width - inset);
  };
}
