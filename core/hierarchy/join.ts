import type { Task } from '../task.ts';
import { Cluster, type Entrance } from './cluster.ts';
import { SPACING } from './entrances.ts';
import { CHUNK_LEVEL, rectOf, type Square } from './levels.ts';

/** A square above a chunk with more entrances than this would be slow to repair, and no faster to search. */
const MAX_ENTRANCES = 96;
/** Such a square keeps this many of the spare entrances on a side. */
const SPARES_PER_SIDE = 8;
const INNER = -1;
const UNUSED = -2;

export interface Child {
  readonly square: Square;
  readonly cluster: Cluster;
}

/** A child at its place from the top left of the square that it is joined into. */
interface Part {
  readonly cluster: Cluster;
  readonly left: number;
  readonly top: number;
  /** By entrance: its number in the square's cluster, `INNER` if it leads to another part, or `UNUSED`. */
  readonly roles: readonly number[];
}

/** What one part adds to the table of costs. */
interface Addition {
  /** By entrance: its row in the table, or `UNUSED`; and the cost from it to the cell that the row stands for. */
  readonly rows: number[];
  readonly tolls: number[];
  /** The rows of crossings that have both their sides in the table now. */
  readonly finished: number[];
}

/** One cluster for a square, with those of its children's entrances that lead out of it. Null if they are too many. */
export function joinClusters(square: Square, children: readonly Child[], task: Task): Cluster | null {
  const { x: squareLeft, y: squareTop, width: size } = rectOf(square);
  const spacing = square.level === CHUNK_LEVEL ? SPACING : size / SPARES_PER_SIDE;
  const entrances: Entrance[] = [];
  const parts = children.map(({ square: child, cluster }): Part => {
    const corner = rectOf(child);
    const left = corner.x - squareLeft;
    const top = corner.y - squareTop;
    const roles = cluster.entrances().map((entrance) => {
      const x = left + entrance.x;
      const y = top + entrance.y;
      if ((((x + entrance.dx) | (y + entrance.dy)) & -size) === 0) return INNER;
      const isKept = !entrance.isSpare || (entrance.dx === 0 ? x : y) % spacing === SPACING / 2;
      return isKept ? entrances.push({ ...entrance, x, y }) - 1 : UNUSED;
    });
    return { cluster, left, top, roles };
  });
  if (square.level > CHUNK_LEVEL && entrances.length > MAX_ENTRANCES) return null;
  return Cluster.encode(entrances, joinCosts(parts, entrances.length, task));
}

/**
 * The `count` by `count` costs between a square's entrances, by way of its parts. This is Floyd and Warshall's method
 * on a table that stays small: the parts are added one by one, and once both sides of a crossing are in, every way
 * through it is entered as a direct cost and its row is given to another.
 */
function joinCosts(parts: readonly Part[], count: number, task: Task): Float32Array {
  const { additions, size } = assignRows(parts, count);
  // Only the half above the diagonal is used.
  const table = new Float64Array(size * size).fill(Infinity);
  const scratch = { rows: new Int32Array(size), costs: new Float64Array(size) };
  parts.forEach(({ cluster }, index) => {
    add(table, size, cluster, additions[index]);
    for (const row of additions[index].finished) eliminate(table, size, row, scratch);
    task.checkpoint();
  });
  const costs = new Float32Array(count * count);
  for (let a = 0; a < count; a++) {
    for (let b = a + 1; b < count; b++) costs[a * count + b] = costs[b * count + a] = table[a * size + b];
  }
  return costs;
}

function assignRows(parts: readonly Part[], count: number): { additions: Addition[]; size: number } {
  /** The rows of crossings with one side in, by the cell and the move of the other side. */
  const waiting = new Map<number, number>();
  const nameOf = (x: number, y: number, dx: number, dy: number): number => 9 * (y * 2 ** 17 + x) + 3 * dy + dx;
  const free: number[] = [];
  let size = count;
  const additions = parts.map(({ cluster, left, top, roles }): Addition => {
    const tolls = roles.map(() => 0);
    const finished: number[] = [];
    const rows = roles.map((role, n) => {
      if (role !== INNER) return role;
      const x = left + cluster.x(n);
      const y = top + cluster.y(n);
      const dx = cluster.dx(n);
      const dy = cluster.dy(n);
      let row = waiting.get(nameOf(x, y, dx, dy));
      if (row !== undefined) finished.push(row);
      else {
        waiting.set(nameOf(x + dx, y + dy, -dx, -dy), (row = free.pop() ?? size++));
        tolls[n] = cluster.crossingCost(n);
      }
      return row;
    });
    free.push(...finished);
    return { rows, tolls, finished };
  });
  return { additions, size };
}

function add(table: Float64Array, size: number, cluster: Cluster, { rows, tolls }: Addition): void {
  const { count, floats, costsStart } = cluster;
  for (let a = 0; a < count; a++) {
    for (let b = 0; b < count && rows[a] !== UNUSED; b++) {
      if (rows[b] <= rows[a]) continue;
      const cost = tolls[a] + floats[costsStart + a * count + b] + tolls[b];
      if (cost < table[rows[a] * size + rows[b]]) table[rows[a] * size + rows[b]] = cost;
    }
  }
}

function eliminate(
  table: Float64Array,
  size: number,
  through: number,
  { rows, costs }: { rows: Int32Array; costs: Float64Array },
): void {
  let linked = 0;
  for (let row = 0; row < size; row++) {
    const at = row < through ? row * size + through : through * size + row;
    if (table[at] === Infinity) continue;
    rows[linked] = row;
    costs[linked++] = table[at];
    table[at] = Infinity;
  }
  for (let i = 0; i < linked; i++) {
    const start = rows[i] * size;
    const before = costs[i];
    for (let j = i + 1; j < linked; j++) {
      const cost = before + costs[j];
      if (cost < table[start + rows[j]]) table[start + rows[j]] = cost;
    }
  }
}
