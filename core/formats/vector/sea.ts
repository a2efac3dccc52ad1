// OpenStreetMap does not map the sea, only its coast, drawn with the land on the left.
import { contains, samePoint, type Position, type Size } from '../../map/geometry.ts';
import type { Line } from '../shared/thin-lines.ts';
import { boxAround, cornersOf, joinPieces } from './feature.ts';

/** Rings around the sea, by the even-odd rule. All is in cells, where y points down. */
export function seaRings(coast: readonly Line[], size: Size): Line[] {
  const chains = joinPieces(coast, String, true);
  const frame = cornersOf(
    boxAround([...chains, cornersOf({ west: 0, south: 0, east: size.width, north: size.height })]),
    1,
  );
  const rings = chains.map((chain) => (samePoint(chain[0], chain.at(-1)!) ? chain : closeOnFrame(chain, frame, size)));
  const atSea = pointAtSea(chains, size);
  if (!atSea) return [];
  // Closing a chain the other way round the frame would only swap sea and land, so one known point settles it.
  return isInside(atSea, rings) ? rings : [...rings, frame];
}

/** Runs each end straight out through the map's nearest side, and joins them round the frame. */
function closeOnFrame(chain: Line, frame: Line, { width, height }: Size): Line {
  const [[left, top], , [right, bottom]] = frame;
  const [start, end] = [chain[0], chain.at(-1)!].map(([x, y]) => {
    // Side n runs from the frame's corner n to the next.
    const distances = [y, width - x, height - y, x];
    const side = distances.indexOf(Math.min(...distances));
    const exits: Line = [
      [x, top],
      [right, y],
      [x, bottom],
      [left, y],
    ];
    return { side, exit: exits[side] };
  });
  const corners: Position[] = [];
  for (let side = end.side; side !== start.side; side = (side + 1) % 4) corners.push(frame[(side + 1) % 4]);
  return [...chain, end.exit, ...corners, start.exit];
}

/** Just off the longest stretch of coast, on the map if any is. */
function pointAtSea(chains: readonly Line[], size: Size): Position | undefined {
  let [best, bestScore]: [Position | undefined, number] = [undefined, 0];
  for (const chain of chains) {
    for (let at = 1; at < chain.length; at++) {
      const [[x0, y0], [x1, y1]] = [chain[at - 1], chain[at]];
      const offshore: Position = [(x0 + x1) / 2 + (y0 - y1) * 1e-6, (y0 + y1) / 2 + (x1 - x0) * 1e-6];
      const score = Math.hypot(x1 - x0, y1 - y0) * (contains(size, offshore) ? 1 : 1e-9);
      if (score > bestScore) [best, bestScore] = [offshore, score];
    }
  }
  return best;
}

function isInside([x, y]: Position, rings: readonly Line[]): boolean {
  let inside = false;
  for (const ring of rings) {
    for (const [at, [x0, y0]] of ring.entries()) {
      const [x1, y1] = ring[(at + 1) % ring.length];
      if (y0 > y !== y1 > y && x < x0 + ((y - y0) * (x1 - x0)) / (y1 - y0)) inside = !inside;
    }
  }
  return inside;
}
