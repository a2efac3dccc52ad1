// What imports need beyond the editor's scanlines, which judge a cell by its centre and so can miss a thin line.
import type { SpanVisitor } from '../../edit/scanline.ts';
import type { Position, Size } from '../../map/geometry.ts';

export type Line = readonly Position[];

export function closed(ring: Line): Line {
  return [...ring, ...ring.slice(0, 1)];
}

/** Every cell that a line passes through. They join edge to edge, so a wall of them has no leak and a path no gap. */
export function forEachTouchedSpan(line: Line, { width, height }: Size, visit: SpanVisitor): void {
  for (let at = 1; at < line.length; at++) {
    const [[x0, y0], [x1, y1]] = line[at - 1][1] <= line[at][1] ? [line[at - 1], line[at]] : [line[at], line[at - 1]];
    for (let y = Math.max(0, Math.floor(y0)); y <= y1 && y < height; y++) {
      const from = y <= y0 ? x0 : x0 + ((y - y0) * (x1 - x0)) / (y1 - y0);
      const to = y + 1 >= y1 ? x1 : x0 + ((y + 1 - y0) * (x1 - x0)) / (y1 - y0);
      const left = Math.max(0, Math.floor(Math.min(from, to)));
      const right = Math.min(width, Math.floor(Math.max(from, to)) + 1);
      if (left < right) visit(y, left, right);
    }
  }
}

/** Each step between two side-by-side cells that a line cuts: the cell nearer to the cut, then the other. */
export function forEachCutStep(line: Line, size: Size, visit: (near: Position, far: Position) => void): void {
  for (const [along, across, levels] of [
    [0, 1, size.height],
    [1, 0, size.width],
  ]) {
    const cell = (place: number, level: number): Position => (along === 0 ? [place, level] : [level, place]);
    for (let at = 1; at < line.length; at++) {
      const [from, to] = [line[at - 1], line[at]];
      const end = Math.min(levels, Math.ceil(Math.max(from[across], to[across]) - 0.5));
      for (let level = Math.max(0, Math.ceil(Math.min(from[across], to[across]) - 0.5)); level < end; level++) {
        const cut =
          from[along] + ((level + 0.5 - from[across]) * (to[along] - from[along])) / (to[across] - from[across]);
        const near = Math.floor(cut);
        visit(cell(near, level), cell(cut - near < 0.5 ? near - 1 : near + 1, level));
      }
    }
  }
}
