// A floor plan, made by dividing rooms again and again. Walls lie on the lines between square modules and doors in
// the middle of a module's side, so no later wall can block a door.
import type { Rect, Size } from '../map/geometry.ts';
import { GridDraft } from '../map/grid-draft.ts';
import { Grid } from '../map/grid.ts';
import type { Terrain } from '../map/schema.ts';
import { Random } from '../random.ts';
import type { Task } from '../task.ts';

export const ROOM_TERRAINS: Terrain[] = [
  { id: 0, name: 'floor', colour: '#ece8df', symbol: '.', cost: 1 },
  { id: 1, name: 'wall', colour: '#4a5260', symbol: '@', cost: null },
  { id: 2, name: 'corridor', colour: '#ffffff', symbol: '=', cost: 0.8 },
  { id: 3, name: 'door', colour: '#f0c674', symbol: '+', cost: 3 },
  { id: 4, name: 'furniture', colour: '#b4bfcc', symbol: 'O', cost: null },
];
const [FLOOR, WALL, CORRIDOR, DOOR, FURNITURE] = ROOM_TERRAINS.map(({ id }) => id);

const MODULE = 10;
const DOOR_WIDTH = 5;
/** In modules. */
const SHORTEST_WITH_CORRIDOR = 14;

export function generateRooms(size: Size, seed: number, task: Task): Grid {
  const random = new Random(seed);
  const draft = new GridDraft(new Grid(size, FLOOR));
  const whole = { x: 0, y: 0, width: Math.floor(size.width / MODULE), height: Math.floor(size.height / MODULE) };
  const waiting: Rect[] = [whole];
  let furnished = 0;
  for (let room = waiting.pop(); room; room = waiting.pop()) {
    if (Math.max(room.width, room.height) > 3 + random.below(5)) {
      waiting.push(...divide(draft, room, random));
      continue;
    }
    furnish(draft, room, random);
    furnished += room.width * room.height;
    task.checkpoint();
    task.progress(furnished / (1 + whole.width * whole.height));
  }
  if (whole.width > 0 && whole.height > 0) draft.fillBorder(1, WALL);
  return draft.finish();
}

function transposed({ x, y, width, height }: Rect): Rect {
  return { x: y, y: x, width: height, height: width };
}

/** Parts a room, given in modules, across its longer side: by a wall, or if it is large by a corridor. */
function divide(draft: GridDraft, room: Rect, random: Random): Rect[] {
  // The work is written for an upright wall, and transposed for the other kind.
  const upright = room.width >= room.height;
  const turn = (rect: Rect): Rect => (upright ? rect : transposed(rect));
  const { x, y, width, height } = turn(room);
  const corridor = width >= SHORTEST_WITH_CORRIDOR && height > 0 ? 1 : 0;
  const first = Math.round(width * random.between(0.38, 0.62));
  // Cells left over at the map's edge belong to the last module.
  const side = upright ? draft.base.height : draft.base.width;
  const bottom = (y + height + 1) * MODULE > side ? side : (y + height) * MODULE;
  const strip = (column: number, cells: number): Rect =>
    turn({ x: column * MODULE, y: y * MODULE + 1, width: cells, height: bottom - y * MODULE - 1 });
  const door = (column: number, row: number): void => {
    const rect = { x: column * MODULE, y: row * MODULE + (MODULE - DOOR_WIDTH + 1) / 2, width: 1, height: DOOR_WIDTH };
    draft.fillRect(turn(rect), DOOR);
  };
  if (corridor) {
    draft.fillRect(strip(x + first, MODULE), CORRIDOR);
    for (const end of [y * MODULE, bottom]) {
      draft.fillRect(turn({ x: (x + first) * MODULE + 1, y: end, width: MODULE - 1, height: 1 }), CORRIDOR);
    }
  }
  for (let column = x + first; height > 0 && column <= x + first + corridor; column++) {
    draft.fillRect(strip(column, 1), WALL);
    for (let row = random.below(Math.min(height, 4)); row < height; row += 3 + random.below(4)) door(column, y + row);
  }
  const rest = first + corridor;
  return [turn({ x, y, width: first, height }), turn({ x: x + rest, y, width: width - rest, height })];
}

/** Tables stand where four modules meet, well clear of the walls and of each other. */
function furnish(draft: GridDraft, room: Rect, random: Random): void {
  const [width, height] = random.pick([
    [6, 4],
    [4, 6],
    [4, 4],
  ]);
  if (random.chance(0.35)) return;
  for (let row = room.y + 1; row < room.y + room.height; row++) {
    for (let column = room.x + 1; column < room.x + room.width; column++) {
      draft.fillRect({ x: column * MODULE - width / 2, y: row * MODULE - height / 2, width, height }, FURNITURE);
    }
  }
}
