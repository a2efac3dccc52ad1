import { forEachLineSpan, forEachPolygonSpan, type SpanVisitor } from '../../edit/scanline.ts';
import { contains, wholeOf, type Position, type Rect, type Size } from '../../map/geometry.ts';
import { GridDraft } from '../../map/grid-draft.ts';
import { Grid } from '../../map/grid.ts';
import { closed, forEachCutStep, forEachTouchedSpan, type Line } from '../shared/thin-lines.ts';

/** A terrain, or a rule that gives the new terrain from the one that is there. */
export type Ink = number | ((beneath: number) => number);

/** Draws on a new grid, in fractional cells. */
export class Canvas {
  readonly #draft: GridDraft;
  readonly #area: Rect;

  constructor(size: Size) {
    this.#area = wholeOf(size);
    this.#draft = new GridDraft(new Grid(this.#area));
  }

  /** The cells whose centres are inside. */
  fill(rings: readonly Line[], ink: Ink): void {
    forEachPolygonSpan(rings, this.#area, this.#pen(ink));
  }

  /** Every cell that the line touches, and those whose centres are within half of `width` of it. */
  stroke(line: Line, width: number, ink: Ink): void {
    forEachTouchedSpan(line, this.#area, this.#pen(ink));
    if (width > 1) forEachLineSpan(line, width, this.#area, this.#pen(ink));
  }

  /** The fewest further cells that keep any step between neighbours from crossing a filled ring. */
  seal(ring: Line, terrain: number): void {
    forEachCutStep(closed(ring), this.#area, (near, far) => {
      if (this.#holds(near, terrain) || this.#holds(far, terrain)) return;
      this.#draft.fillSpan(near[1], near[0], near[0] + 1, terrain);
    });
  }

  finish(): Grid {
    return this.#draft.finish();
  }

  #holds(cell: Position, terrain: number): boolean {
    return !contains(this.#area, cell) || this.#draft.get(...cell) === terrain;
  }

  #pen(ink: Ink): SpanVisitor {
    if (typeof ink === 'number') return (y, left, right) => this.#draft.fillSpan(y, left, right, ink);
    return (y, left, right) => {
      for (let x = left; x < right; x++) {
        const beneath = this.#draft.get(x, y);
        const terrain = ink(beneath);
        if (terrain !== beneath) this.#draft.fillSpan(y, x, x + 1, terrain);
      }
    };
  }
}
