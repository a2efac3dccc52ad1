import type { Size } from '../map/geometry.ts';
import { seededRandom } from '../random.ts';
import { scatter, smoothNoise } from './noise.ts';
import { GROUND, PARK, TREES, WALL, WATER, type Pattern } from './pattern.ts';

/** A passage of the maze and one wall, in cells. */
const PITCH = 4;
/** The maze is dug in squares of so many passages a side, each joined to the one above or the one to its left. */
const SQUARE = 64;
const [OPEN_LEFT, OPEN_ABOVE, DUG] = [1, 2, 4];

/** Every passage is reached by exactly one way. */
export const maze: Pattern = ({ width, height }, seed, area) => {
  const [across, down] = [width, height].map((side) => Math.max(1, Math.floor((side - 1) / PITCH)));
  const [left, top] = [area.x / PITCH, area.y / PITCH];
  const size = { width: Math.min(SQUARE, across - left), height: Math.min(SQUARE, down - top) };
  const passages = dig(size, seededRandom(scatter(seed, left, top) * 2 ** 24));
  const door = scatter(seed + 1, left, top);
  if (left > 0 && (top === 0 || scatter(seed + 2, left, top) < 0.5))
    passages[Math.floor(door * size.height) * SQUARE] |= OPEN_LEFT;
  else if (top > 0) passages[Math.floor(door * size.width)] |= OPEN_ABOVE;
  return (x, y) => {
    const [column, row] = [Math.floor(x / PITCH) - left, Math.floor(y / PITCH) - top];
    const needed = (x % PITCH === 0 ? OPEN_LEFT : 0) | (y % PITCH === 0 ? OPEN_ABOVE : 0);
    if (column >= size.width || row >= size.height || needed === (OPEN_LEFT | OPEN_ABOVE)) return WALL;
    return (passages[row * SQUARE + column] & needed) === needed ? GROUND : WALL;
  };
};

/** A random walk that backs up at dead ends. */
function dig({ width, height }: Size, random: () => number): Uint8Array {
  const passages = new Uint8Array(SQUARE * SQUARE);
  passages[0] = DUG;
  for (const trail = [0]; trail.length > 0;) {
    const at = trail.at(-1)!;
    const [x, y] = [at % SQUARE, Math.floor(at / SQUARE)];
    const ways = [
      x > 0 ? at - 1 : at,
      x + 1 < width ? at + 1 : at,
      y > 0 ? at - SQUARE : at,
      y + 1 < height ? at + SQUARE : at,
    ].filter((next) => !(passages[next] & DUG));
    if (ways.length === 0) {
      trail.pop();
      continue;
    }
    const next = ways[Math.floor(random() * ways.length)];
    passages[next] |= DUG;
    passages[Math.max(at, next)] |= Math.abs(next - at) === 1 ? OPEN_LEFT : OPEN_ABOVE;
    trail.push(next);
  }
  return passages;
}

const ROOM = 24;
const DOOR = 4;

/** Each room opens to its left, upwards or both, so all are joined. Some walls are left out to make halls. */
export const rooms: Pattern = ({ width, height }, seed) => {
  const [lastColumn, lastRow] = [width, height].map((side) => Math.max(0, Math.floor(side / ROOM) - 1));
  return (x, y) => {
    if (x === 0 || y === 0 || x === width - 1 || y === height - 1) return WALL;
    const [column, row] = [Math.min(lastColumn, Math.floor(x / ROOM)), Math.min(lastRow, Math.floor(y / ROOM))];
    const [u, v] = [x - column * ROOM, y - row * ROOM];
    if (u > 0 && v > 0) return GROUND;
    if (u === v) return WALL;
    const exits = scatter(seed, column, row);
    if (u === 0 ? exits > 0.7 && row > 0 : exits < 0.3 && column > 0) return WALL;
    const door = scatter(seed + (u === 0 ? 1 : 2), column, row);
    const fromDoor = u + v - 2 - Math.floor(((door * 97) % 1) * (ROOM - DOOR - 3));
    return door < 0.25 || (fromDoor >= 0 && fromDoor < DOOR) ? GROUND : WALL;
  };
};

/** Lakes, meadows, woods and crags, by height. */
export const noise: Pattern = (_size, seed) => (x, y) => {
  const level =
    0.6 * smoothNoise(seed, x, y, 90) + 0.28 * smoothNoise(seed + 1, x, y, 34) + 0.12 * smoothNoise(seed + 2, x, y, 11);
  return level < 0.31 ? WATER : level < 0.48 ? GROUND : level < 0.6 ? PARK : level < 0.71 ? TREES : WALL;
};
