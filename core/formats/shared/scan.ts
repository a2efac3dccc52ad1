// Which cells a shape in fractional cell coordinates covers. Cell (x, y) is the square from (x, y) to (x + 1, y + 1).
import type { Size } from '../../map/geometry.ts';

/** Packed as x, y, x, y. */
export type Line = readonly number[];
/** `right` is one past the last cell. Spans lie on the map, and may repeat. */
export type SpanVisitor = (y: number, left: number, right: number) => void;

export function forEachSegment(line: Line, visit: (x0: number, y0: number, x1: number, y1: number) => void): void {
  for (let at = 2; at < line.length; at += 2) visit(line[at - 2], line[at - 1], line[at], line[at + 1]);
}

export function closed(ring: Line): Line {
  return ring.length === 0 || (ring[0] === ring.at(-2) && ring[1] === ring.at(-1)) ? ring : [...ring, ring[0], ring[1]];
}

/** Where a line crosses the level of each row's centres. */
export function forEachRowCrossing(line: Line, rows: number, visit: (x: number, row: number) => void): void {
  forEachSegment(line, (x0, y0, x1, y1) => {
    const end = Math.min(rows, Math.ceil(Math.max(y0, y1) - 0.5));
    for (let row = Math.max(0, Math.ceil(Math.min(y0, y1) - 0.5)); row < end; row++) {
      visit(x0 + ((row + 0.5 - y0) / (y1 - y0)) * (x1 - x0), row);
    }
  });
}

/** The cells whose centres lie inside an odd number of the rings, so that an inner ring is a hole. */
export function scanRings(rings: readonly Line[], size: Size, visit: SpanVisitor): void {
  const crossings = new Map<number, number[]>();
  for (const ring of rings) {
    forEachRowCrossing(closed(ring), size.height, (x, row) => {
      if (!crossings.get(row)?.push(x)) crossings.set(row, [x]);
    });
  }
  for (const [row, xs] of crossings) {
    xs.sort((a, b) => a - b);
    for (let at = 1; at < xs.length; at += 2) {
      clip(size, row, Math.ceil(xs[at - 1] - 0.5), Math.ceil(xs[at] - 0.5), visit);
    }
  }
}

/** Every cell that a line passes through. They join edge to edge, so a wall of them has no leak and a path no gap. */
export function scanLine(line: Line, size: Size, visit: SpanVisitor): void {
  forEachSegment(line, (x0, y0, x1, y1) => {
    const [top, bottom] = [Math.min(y0, y1), Math.max(y0, y1)];
    const xAt = (y: number): number => x0 + ((y - y0) / (y1 - y0)) * (x1 - x0);
    for (let row = Math.max(0, Math.floor(top)); row <= bottom && row < size.height; row++) {
      const from = top === bottom ? x0 : xAt(Math.max(top, row));
      const to = top === bottom ? x1 : xAt(Math.min(bottom, row + 1));
      clip(size, row, Math.floor(Math.min(from, to)), Math.floor(Math.max(from, to)) + 1, visit);
    }
  });
}

export function scanDisc(x: number, y: number, radius: number, size: Size, visit: SpanVisitor): void {
  const end = Math.min(size.height, y + radius - 0.5);
  for (let row = Math.max(0, Math.ceil(y - radius - 0.5)); row < end; row++) {
    const half = Math.sqrt(Math.max(0, radius ** 2 - (row + 0.5 - y) ** 2));
    clip(size, row, Math.ceil(x - half - 0.5), Math.ceil(x + half - 0.5), visit);
  }
}

/** A line `width` cells across, with round joints, and never thinner than `scanLine` makes it. */
export function scanStroke(line: Line, width: number, size: Size, visit: SpanVisitor): void {
  scanLine(line, size, visit);
  if (width <= 1) return;
  for (let at = 0; at < line.length; at += 2) scanDisc(line[at], line[at + 1], width / 2, size, visit);
  forEachSegment(line, (x0, y0, x1, y1) => {
    const scale = width / 2 / Math.hypot(x1 - x0, y1 - y0);
    if (scale === Infinity) return;
    const [dx, dy] = [(y0 - y1) * scale, (x1 - x0) * scale];
    scanRings([[x0 + dx, y0 + dy, x1 + dx, y1 + dy, x1 - dx, y1 - dy, x0 - dx, y0 - dy]], size, visit);
  });
}

function clip({ width }: Size, y: number, left: number, right: number, visit: SpanVisitor): void {
  if (Math.max(0, left) < Math.min(width, right)) visit(y, Math.max(0, left), Math.min(width, right));
}
