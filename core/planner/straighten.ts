import type { Point } from '../map/geometry.ts';
import { ROUNDING, type CostField } from '../rules/cost-field.ts';
import { extendLine, lineCost } from '../rules/line-cost.ts';

/**
 * Takes turns out of a route without changing its cost. Where it runs one way, another, then the first way again,
 * two of those runs can often change places:
 *
 *     a ---- b                 a ----------- moved
 *             \          →                     \
 *              c ---- d                         d
 */
export function straighten(field: CostField, route: Point[]): Point[] {
  let points = route;
  for (let changed = true; changed && points.length > 3;) {
    changed = false;
    const next = [points[0]];
    let i = 0;
    // A pass leaves what it has just changed for the next one, so a long staircase halves each time.
    for (; i + 3 < points.length; i++) {
      const moved = shortcut(field, points[i], points[i + 1], points[i + 2], points[i + 3]);
      extendLine(next, moved ?? points[i + 1]);
      if (!moved) continue;
      extendLine(next, points[i + 3]);
      i += 2;
      changed = true;
    }
    while (++i < points.length) extendLine(next, points[i]);
    points = next;
  }
  return points;
}

function shortcut(field: CostField, a: Point, b: Point, c: Point, d: Point): Point | undefined {
  const lastX = d[0] - c[0];
  const lastY = d[1] - c[1];
  const firstX = b[0] - a[0];
  const firstY = b[1] - a[1];
  if (firstX * lastY !== firstY * lastX || firstX * lastX + firstY * lastY < 0) return undefined;
  const later: Point = [b[0] + lastX, b[1] + lastY];
  if (costsTheSame(field, b, later, d, c)) return later;
  const sooner: Point = [c[0] - firstX, c[1] - firstY];
  return costsTheSame(field, c, sooner, a, b) ? sooner : undefined;
}

/** Whether going by `corner` costs what going by `formerCorner` does. */
function costsTheSame(field: CostField, from: Point, corner: Point, to: Point, formerCorner: Point): boolean {
  if (field.costAt(corner[0], corner[1]) === Infinity) return false;
  let cost = lineCost(field, from, corner);
  if (cost < Infinity) cost += lineCost(field, corner, to);
  if (cost === Infinity || field.isUniform) return cost < Infinity;
  return (
    Math.abs(lineCost(field, from, formerCorner) + lineCost(field, formerCorner, to) - cost) <= 100 * ROUNDING * cost
  );
}
