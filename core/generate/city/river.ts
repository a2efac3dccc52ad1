import type { Position } from '../../map/geometry.ts';
import type { Random } from '../../random.ts';
import { across, between, depthIn, moved, opposite, towards, type HalfPlane } from './convex.ts';
import { CITY } from './palette.ts';
import type { Sheet } from './sheet.ts';

const BANK_WIDTH = 11;
const QUAY_WIDTH = 7;

/** Winds along the plan's x axis, between green banks. A quay on each side gathers the streets that it cuts. */
export class River {
  readonly #scale: number;
  readonly #phase: number;
  readonly #width: number;

  /** A `scale` under 1 fits it to a small map. */
  constructor(random: Random, scale: number) {
    this.#scale = scale;
    this.#phase = random.between(0, 100);
    this.#width = 54 * scale;
  }

  /** The land behind the nearer quay, as seen from `point`. */
  landNear(point: Position): HalfPlane {
    const through = this.#centreAt(point[0]);
    const south = { through, normal: across(towards(through, this.#centreAt(point[0] + 1))) };
    const { normal } = depthIn(south, point) > 0 ? south : opposite(south);
    return { through: moved(through, normal, this.#width / 2 + BANK_WIDTH + QUAY_WIDTH + 2), normal };
  }

  /** Draws it from x = -`reach` to `reach`. */
  draw(sheet: Sheet, reach: number): void {
    const line: Position[] = [];
    for (let x = -reach; x <= reach; x += 8) line.push(this.#centreAt(x));
    sheet.stroke(line, this.#width + 2 * (BANK_WIDTH + QUAY_WIDTH), CITY.street);
    sheet.stroke(line, this.#width + 2 * BANK_WIDTH, CITY.park);
    sheet.stroke(line, this.#width, CITY.water);
  }

  /** The stretch over the water of a road from the north bank to the south. */
  crossing(north: Position, south: Position): Position[] {
    const road = Array.from({ length: 200 }, (_, step) => between(north, south, step / 200));
    return road.filter((point) => depthIn(this.landNear(point), point) < -(BANK_WIDTH + QUAY_WIDTH + 2));
  }

  #centreAt(x: number): Position {
    return [x, this.#scale * (62 * Math.sin(x / 150 + this.#phase) + 16 * Math.sin(x / 83 + 2 * this.#phase))];
  }
}
