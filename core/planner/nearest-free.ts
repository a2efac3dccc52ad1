import type { Point } from '../map/geometry.ts';
import type { CostField } from '../rules/cost-field.ts';

const MAX_DISTANCE = 256;

/** The passable cell nearest to a blocked one, looking in ever larger squares. */
export function nearestFree(field: CostField, [x, y]: Point): Point | undefined {
  let nearest: Point | undefined;
  let least = Infinity;
  const consider = (dx: number, dy: number): void => {
    if (dx * dx + dy * dy >= least || field.costAt(x + dx, y + dy) === Infinity) return;
    least = dx * dx + dy * dy;
    nearest = [x + dx, y + dy];
  };
  for (let ring = 1; ring <= MAX_DISTANCE && ring * ring < least; ring++) {
    for (let along = -ring; along < ring; along++) {
      consider(along, -ring);
      consider(ring, along);
      consider(-along, ring);
      consider(-ring, -along);
    }
  }
  return nearest;
}
