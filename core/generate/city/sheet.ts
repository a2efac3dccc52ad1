import { forEachLineSpan, forEachPolygonSpan } from '../../edit/scanline.ts';
import { wholeOf, type Position, type Rect } from '../../map/geometry.ts';
import type { GridDraft } from '../../map/grid-draft.ts';
import { between, distance, type Polygon } from './convex.ts';

/** Edges are bent as pieces no longer than this. */
const PIECE_LENGTH = 24;

/** Draws a plan of straight lines onto the map through `bend`, which is what makes its roads curve. */
export class Sheet {
  readonly #draft: GridDraft;
  readonly #bend: (point: Position) => Position;
  readonly #clip: Rect;

  constructor(draft: GridDraft, bend: (point: Position) => Position) {
    this.#draft = draft;
    this.#bend = bend;
    this.#clip = wholeOf(draft.base);
  }

  /** Whether anything within `radius` of `point` may land on the map. */
  shows(point: Position, radius: number): boolean {
    const [x, y] = this.#bend(point);
    return x > -radius && y > -radius && x < this.#clip.width + radius && y < this.#clip.height + radius;
  }

  fill(polygon: Polygon, terrain: number): void {
    if (polygon.length < 3) return;
    const ring = this.#bent([...polygon, polygon[0]]);
    forEachPolygonSpan([ring], this.#clip, (y, left, right) => this.#draft.fillSpan(y, left, right, terrain));
  }

  /** A line of one point is a disc. */
  stroke(line: readonly Position[], width: number, terrain: number): void {
    forEachLineSpan(this.#bent(line), width, this.#clip, (y, left, right) =>
      this.#draft.fillSpan(y, left, right, terrain),
    );
  }

  #bent(line: readonly Position[]): Position[] {
    const points = [this.#bend(line[0])];
    for (let at = 1; at < line.length; at++) {
      const pieces = Math.ceil(distance(line[at - 1], line[at]) / PIECE_LENGTH);
      for (let piece = 1; piece <= pieces; piece++) {
        points.push(this.#bend(between(line[at - 1], line[at], piece / pieces)));
      }
    }
    return points;
  }
}
