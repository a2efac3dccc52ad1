import type { Line } from '../shared/thin-lines.ts';
import type { Style } from './tags.ts';

export interface Feature {
  readonly style: Style;
  /** If so, `lines` are rings, and a point is inside when an odd number of them hold it. */
  readonly isArea: boolean;
  /** A point is a line of one position. */
  readonly lines: readonly Line[];
}

export interface Box {
  readonly west: number;
  readonly south: number;
  readonly east: number;
  readonly north: number;
}

/** Around nothing, it is inside out. */
export function boxAround(lines: Iterable<Line>): Box {
  let [west, south, east, north] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const line of lines) {
    for (const [x, y] of line) {
      west = Math.min(west, x);
      east = Math.max(east, x);
      south = Math.min(south, y);
      north = Math.max(north, y);
    }
  }
  return { west, south, east, north };
}

export function cornersOf({ west, south, east, north }: Box, margin: number = 0): Line {
  return [
    [west - margin, south - margin],
    [east + margin, south - margin],
    [east + margin, north + margin],
    [west - margin, north + margin],
  ];
}

/** Joins pieces that share an end into the longest chains. Those of a `directed` kind are never turned round. */
export function joinPieces<Node>(
  pieces: readonly (readonly Node[])[],
  keyOf: (node: Node) => unknown,
  directed: boolean,
): Node[][] {
  const waiting = new Set(pieces.filter((piece) => piece.length > 1));
  const byEnd = Map.groupBy(
    [...waiting].flatMap((piece) => [piece[0], piece.at(-1)!].map((end) => ({ end, piece }))),
    ({ end }) => keyOf(end),
  );
  const chains: Node[][] = [];
  for (const first of waiting) {
    waiting.delete(first);
    const chain = [...first];
    for (const forwards of [true, false]) {
      for (let end = keyOf(chain.at(-1)!); end !== keyOf(chain[0]); end = keyOf(chain.at(-1)!)) {
        const startsHere = (piece: readonly Node[]): boolean => keyOf(piece[0]) === end;
        const next = byEnd
          .get(end)
          ?.find(({ piece }) => waiting.has(piece) && (!directed || startsHere(piece) === forwards));
        if (!next) break;
        waiting.delete(next.piece);
        for (const node of (startsHere(next.piece) ? next.piece : next.piece.toReversed()).slice(1)) chain.push(node);
      }
      chain.reverse();
    }
    chains.push(chain);
  }
  return chains;
}
