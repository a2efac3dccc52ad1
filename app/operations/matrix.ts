import type { Point } from '../../core/map/geometry.ts';
import type { Rules, SearchOptions } from '../../core/map/schema.ts';
import type { CostMatrix } from '../../core/planner/types.ts';
import type { Crew } from '../workers/crew.ts';
import { spread } from '../workers/slices.ts';
import type { Watch } from '../workers/watch.ts';

/** Costs are the same both ways, so each row is searched only from the diagonal on, and mirrored. */
export async function costMatrix(
  crew: Crew,
  rules: Rules,
  points: readonly Point[],
  search: SearchOptions = {},
  { signal, progress }: Watch = {},
): Promise<CostMatrix> {
  const costs = points.map(() => points.map((): number | null => null));
  let optimal = true;
  const fillRow = async ([row]: readonly number[]): Promise<number> => {
    // The point itself is a target too: a blocked one has no route even to itself.
    const found = await crew.run(
      'search.costs',
      { rules, search, from: points[row], targets: points.slice(row) },
      { signal },
    );
    for (const [offset, cost] of found.costs.entries()) costs[row][row + offset] = costs[row + offset][row] = cost;
    optimal &&= found.optimal;
    return row;
  };
  for await (const row of spread(crew, [[...points.keys()]], 1, fillRow)) progress?.((row + 1) / points.length);
  return { costs, optimal };
}

/** Whether an order that was found from `matrix` is the cheapest. A matrix leaves out turns made at the stops themselves. */
export function isProvenOrder(order: { readonly optimal: boolean }, matrix: CostMatrix, rules: Rules): boolean {
  return order.optimal && matrix.optimal && rules.turnCost === 0;
}
