// Tiled has no notion of collision. These are the names that game engines and their tutorials give it.
import { forEachPolygonSpan, type SpanVisitor } from '../../edit/scanline.ts';
import { wholeOf, type Position, type Size } from '../../map/geometry.ts';
import { closed, forEachTouchedSpan } from '../shared/thin-lines.ts';
import { flagSchema, type Properties, type TiledObject } from './schema.ts';

const BLOCKING_NAME = /(^|[^a-z])(collision|collider|obstacle|solid|wall)s?($|[^a-z])|collision|^block(ed|ing)$/i;
const BLOCKING = ['collides', 'collide', 'collision', 'collidable', 'solid', 'blocked', 'obstacle'];
const OPENING = ['walkable', 'passable'];
const ELLIPSE_SIDES = 64;

/** Undefined if neither a property nor the name says. */
export function blocks(name: string, properties: Properties): boolean | undefined {
  for (const key of [...BLOCKING, ...OPENING]) {
    const value = properties.get(key);
    const flag = flagSchema.safeParse(typeof value === 'number' ? value !== 0 : value).data;
    if (properties.has(key) && flag !== undefined) return flag === BLOCKING.includes(key);
  }
  return BLOCKING_NAME.test(name) || undefined;
}

/** The cells that an object covers. `toCell` takes the pixels of its layer. */
export function forEachObjectSpan(
  object: TiledObject,
  toCell: (x: number, y: number) => Position,
  size: Size,
  visit: SpanVisitor,
): void {
  const turn = (object.rotation * Math.PI) / 180;
  const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
  const outline = outlineOf(object).map(([x, y]) => toCell(object.x + x * cos - y * sin, object.y + x * sin + y * cos));
  if (object.polyline) return forEachTouchedSpan(outline, size, visit);
  forEachPolygonSpan([outline], wholeOf(size), visit);
  // The outline keeps a thin wall whole. It is drawn a hair inside, since objects snap to the edges of tiles.
  const [middleX, middleY] = [0, 1].map((axis) => outline.reduce((sum, at) => sum + at[axis], 0) / outline.length);
  const inside = outline.map(([x, y]): Position => [x + (middleX - x) * 1e-6, y + (middleY - y) * 1e-6]);
  forEachTouchedSpan(closed(inside), size, visit);
}

function outlineOf({ polygon, polyline, ellipse, gid, width, height }: TiledObject): Position[] {
  const points = polygon ?? polyline;
  if (points) return points.map(({ x, y }) => [x, y]);
  if (ellipse) {
    return Array.from({ length: ELLIPSE_SIDES }, (_, side) => {
      const angle = (2 * Math.PI * side) / ELLIPSE_SIDES;
      return [(width * (1 + Math.cos(angle))) / 2, (height * (1 + Math.sin(angle))) / 2];
    });
  }
  // A tile object stands on its position; any other hangs from it.
  const far = gid === undefined ? height : -height;
  return [
    [0, 0],
    [width, 0],
    [width, far],
    [0, far],
  ];
}
