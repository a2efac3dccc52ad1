import { buildGrid } from '../edit/build-grid.ts';
import { CHUNK_BITS } from '../map/chunk.ts';
import type { Size } from '../map/geometry.ts';
import type { Grid } from '../map/grid.ts';
import { Random } from '../random.ts';
import type { Task } from '../task.ts';

const [GROUND, WALL] = [0, 1];

/** A maze with exactly one way between any two places, in the starter palette. */
export function generateMaze(size: Size, seed: number, task: Task): Grid {
  const [wall, passage] = Math.min(size.width, size.height) < 100 ? [1, 1] : [2, 8];
  const columns = slotsAlong(size.width, wall, passage);
  const rows = slotsAlong(size.height, wall, passage);
  const plan = { width: columns.count, height: rows.count };
  const open = carve(plan, new Random(seed), task);
  return buildGrid(
    size,
    (area) => (cells) => {
      for (let y = 0; y < area.height; y++) {
        const row = rows.slotOf[area.y + y] * plan.width;
        for (let x = 0; x < area.width; x++) {
          cells[(y << CHUNK_BITS) + x] = open[row + columns.slotOf[area.x + x]] ? GROUND : WALL;
        }
      }
    },
    task,
  );
}

/** Walls take the even slots and passages the odd. Spare cells widen the last passage; a tiny side is one passage. */
function slotsAlong(side: number, wall: number, passage: number): { count: number; slotOf: Int32Array } {
  const pitch = wall + passage;
  const last = 2 * Math.max(1, Math.floor((side - wall) / pitch));
  const slotOf = Int32Array.from({ length: side }, (_, at) => {
    if (side < pitch + wall) return 1;
    return at >= side - wall ? last : Math.min(last - 1, 2 * Math.floor(at / pitch) + Number(at % pitch >= wall));
  });
  return { count: last + 1, slotOf };
}

/** Walks at random into rooms not yet seen, and backs up at dead ends. Gives 1 for every slot that it opened. */
function carve({ width, height }: Size, random: Random, task: Task): Uint8Array {
  const open = new Uint8Array(width * height);
  const trail = [width + 1];
  open[width + 1] = 1;
  const ways: number[] = [];
  for (let count = 0; trail.length > 0; count++) {
    if (count % 65_536 === 0) task.checkpoint();
    const room = trail[trail.length - 1];
    const [x, y] = [room % width, Math.floor(room / width)];
    let found = 0;
    if (x > 1 && !open[room - 2]) ways[found++] = -1;
    if (x < width - 2 && !open[room + 2]) ways[found++] = 1;
    if (y > 1 && !open[room - 2 * width]) ways[found++] = -width;
    if (y < height - 2 && !open[room + 2 * width]) ways[found++] = width;
    if (found === 0) {
      trail.pop();
      continue;
    }
    const way = ways[random.below(found)];
    open[room + way] = open[room + 2 * way] = 1;
    trail.push(room + 2 * way);
  }
  return open;
}
