// The movement rules and a plain Dijkstra's search, sharing no code with the product: the judge of every route.
import type { Point } from '../../core/map/geometry.ts';
import type { GridMap } from '../../core/map/grid-map.ts';
import type { Rules } from '../../core/map/schema.ts';

const divisor = (a: number, b: number): number => (b ? divisor(b, a % b) : Math.abs(a));

/** Sorts the cells near a step by their distance from its line: through them, past a corner, or clear. */
function cellsUnder(dx: number, dy: number) {
  const through: Point[] = [];
  const grazed = new Map<string, Point[]>();
  for (let y = Math.min(0, dy); y <= Math.max(0, dy); y++) {
    for (let x = Math.min(0, dx); x <= Math.max(0, dx); x++) {
      const side = x * dy - y * dx;
      const gap = 2 * Math.abs(side) - Math.abs(dx) - Math.abs(dy);
      if (gap < 0) through.push([x, y]);
      if (gap !== 0) continue;
      const corner = `${2 * x - Math.sign(side) * Math.sign(dy)} ${2 * y + Math.sign(side) * Math.sign(dx)}`;
      grazed.set(corner, [...(grazed.get(corner) ?? []), [x, y]]);
    }
  }
  return { dx, dy, through, grazed: [...grazed.values()] };
}

export class Reference {
  readonly map: GridMap;
  readonly rules: Rules;
  readonly costs: Float64Array;
  readonly steps: ReturnType<typeof cellsUnder>[] = [];

  constructor(map: GridMap, rules: Rules) {
    this.map = map;
    this.rules = rules;
    const { width, height } = map.grid;
    const costOf = (id: number) =>
      (rules.costs.findLast(({ terrain }) => terrain === id) ?? map.terrains.find((each) => each.id === id)!).cost ??
      Infinity;
    const plain = Float64Array.from(map.grid.read({ x: 0, y: 0, width, height }), costOf);
    const reach = Math.ceil(rules.clearance / map.cellSize);
    this.costs = plain.map((cost, cell) => {
      const [x, y] = [cell % width, Math.floor(cell / width)];
      for (let v = Math.max(0, y - reach); v <= Math.min(height - 1, y + reach); v++) {
        for (let u = Math.max(0, x - reach); u <= Math.min(width - 1, x + reach); u++) {
          const isNear = Math.hypot(u - x, v - y) * map.cellSize <= rules.clearance + 1e-9;
          if (isNear && plain[v * width + u] === Infinity) return Infinity;
        }
      }
      return cost;
    });
    const rings = { 4: 1, 8: 1, 16: 2, 32: 3 }[rules.neighbours];
    for (let dx = -rings; dx <= rings; dx++) {
      for (let dy = -rings; dy <= rings; dy++) {
        if (divisor(dx, dy) === 1 && (rules.neighbours > 4 || !dx || !dy)) this.steps.push(cellsUnder(dx, dy));
      }
    }
  }

  costAt(x: number, y: number) {
    const { width, height } = this.map.grid;
    return x >= 0 && y >= 0 && x < width && y < height ? this.costs[y * width + x] : Infinity;
  }

  stepCost(x: number, y: number, { dx, dy, through, grazed }: ReturnType<typeof cellsUnder>) {
    const at = ([u, v]: Point) => this.costAt(x + u, y + v);
    if (this.rules.corners === 'one' && grazed.some((pair) => pair.every((cell) => at(cell) === Infinity)))
      return Infinity;
    const cells = this.rules.corners === 'never' && grazed.length > 0 ? through.concat(...grazed) : through;
    return (Math.hypot(dx, dy) * this.map.cellSize * cells.reduce((sum, cell) => sum + at(cell), 0)) / cells.length;
  }

  /** The cost of every cell from the last stop, having passed the others in order. */
  spread(stops: readonly Point[]) {
    const { width } = this.map.grid;
    const headings = this.rules.turnCost > 0 ? this.steps.length : 1;
    let best = new Float64Array(this.costs.length * headings);
    for (const [startX, startY] of stops) {
      const first = (startY * width + startX) * headings;
      const arrivals = best.slice(first, first + headings);
      best = new Float64Array(best.length).fill(Infinity);
      best.set(arrivals, first);
      // Bellman and Ford's method: whatever improves is looked at again.
      const waiting = new Set(arrivals.keys().map((heading) => first + heading));
      for (const state of waiting) {
        waiting.delete(state);
        const cell = Math.floor(state / headings);
        for (const [heading, step] of this.steps.entries()) {
          const turn = heading === state % headings ? 0 : this.rules.turnCost;
          const cost = best[state] + turn + this.#edge(cell, heading);
          const next = (cell + step.dy * width + step.dx) * headings + (heading % headings);
          if (!(cost * (1 + 1e-13) < best[next])) continue;
          best[next] = cost;
          waiting.add(next);
        }
      }
    }
    return ([x, y]: Point) => Math.min(...best.subarray((y * width + x) * headings, (y * width + x + 1) * headings));
  }

  cheapest(stops: readonly Point[]) {
    return this.spread(stops.slice(0, -1))(stops.at(-1)!);
  }

  /** Walks turning points. The cost is Infinity if any step is illegal. */
  walk(points: readonly Point[], anyAngle = false) {
    let [cost, turns, heading] = [0, 0, ''];
    for (const [i, [toX, toY]] of points.slice(1).entries()) {
      const [x, y] = points[i];
      const count = divisor(toX - x, toY - y);
      const step = cellsUnder((toX - x) / count, (toY - y) / count);
      if (!count || !(anyAngle || this.steps.some(({ dx, dy }) => dx === step.dx && dy === step.dy))) cost = Infinity;
      if (heading && heading !== `${step.dx} ${step.dy}`) turns++;
      heading = `${step.dx} ${step.dy}`;
      for (let n = 0; n < count; n++) cost += this.stepCost(x + n * step.dx, y + n * step.dy, step);
    }
    return { cost: cost + turns * this.rules.turnCost, turns };
  }

  #edges: Float64Array | undefined;

  #edge(cell: number, heading: number) {
    const { width } = this.map.grid;
    this.#edges ??= new Float64Array(this.costs.length * this.steps.length);
    return (this.#edges[cell * this.steps.length + heading] ||= this.stepCost(
      cell % width,
      Math.floor(cell / width),
      this.steps[heading],
    ));
  }
}
