import type { Point } from '../map/geometry.ts';
import type { CostField } from '../rules/cost-field.ts';
import { grown } from './arrays.ts';
import type { CellSearch } from './cell-search.ts';
import { NO_MOVE } from './layout.ts';
import type { Leg } from './leg.ts';

/** Breadth-first and depth-first search, which heed what is passable and ignore what it costs. */
export function searchBlindly(
  field: CostField,
  cells: CellSearch,
  leg: Leg,
  order: 'bfs' | 'dfs',
): Point[] | undefined {
  const { space } = cells;
  space.begin(1);
  const { costs, marks } = space;
  const goal = space.nodeAt(leg.to[0], leg.to[1]);
  let waiting = new Int32Array(1024);
  let [first, end] = [0, 0];
  const discover = (node: number, arrival: number): void => {
    if (end === waiting.length) {
      waiting = first > end / 2 ? waiting : grown(waiting, 0);
      waiting.copyWithin(0, first, end);
      [first, end] = [0, end - first];
    }
    waiting[end++] = node;
    costs[node] = 0;
    marks[node] = arrival;
  };

  discover(space.nodeAt(leg.from[0], leg.from[1]), NO_MOVE);
  while (first < end && costs[goal] === Infinity) {
    const node = waiting[order === 'bfs' ? first++ : --end];
    leg.watch.expand(space.xOf(node), space.yOf(node));
    const spot = space.spotOf(node);
    for (let move = 0; move < field.moves.length; move++) {
      if (space.terrain.moveCost(spot, move) === Infinity) continue;
      const next = space.step(node, field.moves[move].dx, field.moves[move].dy);
      if (costs[next] === Infinity) discover(next, move);
    }
  }
  return costs[goal] === Infinity ? undefined : cells.pathTo(leg.to);
}
