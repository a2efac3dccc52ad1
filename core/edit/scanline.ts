// Turns outlines into runs of cells. Coordinates here are fractional: cell (x, y) is the square from (x, y) to
// (x + 1, y + 1), and it belongs to a figure when its centre does.
import type { Position, Rect } from '../map/geometry.ts';

export type SpanVisitor = (y: number, left: number, rightExclusive: number) => void;
/** Reports a figure's spans on one row, in any order, overlapping or not. Rows must be asked for from the top down. */
export type Figure = (y: number, visit: SpanVisitor) => void;

/** Visits the cells of `figures` inside `clip` once each, from the top down and from left to right. */
export function scanFigures(figures: readonly Figure[], clip: Rect, visit: SpanVisitor): void {
  const spans: [left: number, right: number][] = [];
  const collect: SpanVisitor = (_, from, to) => {
    const [left, right] = [Math.max(from, clip.x), Math.min(to, clip.x + clip.width)];
    if (left < right) spans.push([left, right]);
  };
  for (let y = clip.y; y < clip.y + clip.height; y++) {
    spans.length = 0;
    for (const figure of figures) figure(y, collect);
    spans.sort((a, b) => a[0] - b[0]);
    for (let at = 0; at < spans.length;) {
      const left = spans[at][0];
      let right = spans[at++][1];
      while (at < spans.length && spans[at][0] <= right) right = Math.max(right, spans[at++][1]);
      visit(y, left, right);
    }
  }
}

/** Visits the cells inside `rings` by the even-odd rule, so inner rings are holes. A ring need not repeat its start. */
export function forEachPolygonSpan(rings: readonly (readonly Position[])[], clip: Rect, visit: SpanVisitor): void {
  scanFigures([polygonFigure(rings)], rowsNear(rings.flat(), 0, clip), visit);
}

/** Visits the cells within `width / 2` of a line. From a width of 1 they are 8-connected, and from √2 4-connected. */
export function forEachLineSpan(line: readonly Position[], width: number, clip: Rect, visit: SpanVisitor): void {
  scanFigures([strokeFigure(line, width, 'round')], rowsNear(line, width / 2, clip), visit);
}

export function polygonFigure(rings: readonly (readonly Position[])[]): Figure {
  const edges = rings.flatMap((ring) => ring.map((from, at) => segment(from, ring[(at + 1) % ring.length])));
  const edgesAt = sweep(edges, 0);
  return (y, visit) => {
    const centre = y + 0.5;
    const crossings: number[] = [];
    for (const edge of edgesAt(centre)) if (centre < edge.bottom) crossings.push(xAt(edge, centre));
    crossings.sort((a, b) => a - b);
    for (let at = 0; at < crossings.length; at += 2) {
      visit(y, Math.ceil(crossings[at] - 0.5), Math.ceil(crossings[at + 1] - 0.5));
    }
  };
}

/** A centre that lies exactly on a stroke's edge is inside it, whichever way the arithmetic rounds. */
const TOLERANCE = 1e-9;

export function strokeFigure(line: readonly Position[], width: number, tip: 'round' | 'square'): Figure {
  const radius = width / 2 + TOLERANCE;
  const segments = line.map((to, at) => segment(line[Math.max(0, at - 1)], to));
  const segmentsAt = sweep(segments, radius);
  const extent = tip === 'round' ? roundExtent : squareExtent;
  return (y, visit) => {
    for (const piece of segmentsAt(y + 0.5)) {
      const [left, right] = [extent(piece, y + 0.5, radius, -1), extent(piece, y + 0.5, radius, 1)];
      visit(y, Math.ceil(left - 0.5), Math.floor(right - 0.5) + 1);
    }
  };
}

interface Segment {
  readonly top: number;
  readonly bottom: number;
  readonly topX: number;
  readonly bottomX: number;
}

function segment(a: Position, b: Position): Segment {
  const [[topX, top], [bottomX, bottom]] = a[1] <= b[1] ? [a, b] : [b, a];
  return { top, bottom, topX, bottomX };
}

function xAt({ top, bottom, topX, bottomX }: Segment, y: number): number {
  return topX + ((bottomX - topX) * (y - top)) / (bottom - top);
}

/** How far left (`side` -1) or right (1) a disc dragged along `piece` reaches at height `y`. */
function roundExtent(piece: Segment, y: number, radius: number, side: number): number {
  const { top, bottom, topX, bottomX } = piece;
  const chord = (centreY: number): number => side * Math.sqrt(Math.max(0, radius ** 2 - (y - centreY) ** 2));
  if (top === bottom) return side * Math.max(side * topX, side * bottomX) + chord(top);
  // The disc that reaches furthest is the one that meets the stroke's straight edge at this height, or the last one.
  const tangent = y + (side * radius * (bottomX - topX)) / Math.hypot(bottomX - topX, bottom - top);
  const centreY = Math.min(bottom, Math.max(top, tangent));
  return xAt(piece, centreY) + chord(centreY);
}

function squareExtent(piece: Segment, y: number, radius: number, side: number): number {
  const { top, bottom, topX, bottomX } = piece;
  const first = y - radius <= top ? topX : xAt(piece, y - radius);
  const last = y + radius >= bottom ? bottomX : xAt(piece, y + radius);
  return side * (Math.max(side * first, side * last) + radius);
}

/** Gives the segments within `margin` of a height that only grows, without looking at the others. */
function sweep(segments: Segment[], margin: number): (y: number) => readonly Segment[] {
  const waiting = segments.sort((a, b) => b.top - a.top);
  const active: Segment[] = [];
  return (y) => {
    while (waiting.length > 0 && waiting[waiting.length - 1].top - margin <= y) active.push(waiting.pop()!);
    let kept = 0;
    for (const piece of active) if (piece.bottom + margin >= y) active[kept++] = piece;
    active.length = kept;
    return active;
  };
}

function rowsNear(positions: readonly Position[], margin: number, clip: Rect): Rect {
  let [top, bottom] = [Infinity, -Infinity];
  for (const [, y] of positions) [top, bottom] = [Math.min(top, y), Math.max(bottom, y)];
  const first = Math.max(clip.y, Math.floor(top - margin));
  return { ...clip, y: first, height: Math.min(clip.y + clip.height, Math.ceil(bottom + margin)) - first };
}
