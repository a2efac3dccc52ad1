import type { Point } from '../map/geometry.ts';
import { gcd } from '../rules/moves.ts';

function subdivide(points: readonly Point[], countSteps: (across: number, down: number) => number): Point[] {
  const cells = points.slice(0, 1);
  for (let i = 1; i < points.length; i++) {
    const [x, y] = points[i - 1];
    const [across, down] = [points[i][0] - x, points[i][1] - y];
    const steps = countSteps(across, down);
    for (let step = 1; step <= steps; step++) {
      cells.push([Math.round(x + (across * step) / steps), Math.round(y + (down * step) / steps)]);
    }
  }
  return cells;
}

/** A route's points with the end of every move between them. */
export function everyStep(points: readonly Point[]): Point[] {
  return subdivide(points, gcd);
}

/** An unbroken line of cells under a route, for drawing it. */
export function touchedCells(points: readonly Point[]): Point[] {
  return subdivide(points, (across, down) => Math.max(Math.abs(across), Math.abs(down)));
}
