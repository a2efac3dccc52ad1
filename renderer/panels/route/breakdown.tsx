import type { VNode } from 'preact';
import type { SavedRoute } from '../../../core/map/schema.ts';
import { routeViews } from '../../state/workspace.ts';
import { Swatch } from '../../ui/colours.tsx';
import { distance, figure } from '../../ui/words.ts';

/** Where the route's length and cost went. */
export function Breakdown({ route }: { route: SavedRoute }): VNode | null {
  const account = routeViews.value.get(route.id)?.account;
  if (!account?.terrains.length) return null;
  const parts = [
    ...account.terrains.toSorted((a, b) => b.cost - a.cost),
    ...(account.turnCost > 0 ? [{ name: 'Turns', colour: route.colour, length: null, cost: account.turnCost }] : []),
  ];
  return (
    <>
      <div class="share-bar" aria-hidden>
        {parts.map(({ colour, cost }, index) => (
          <span key={index} style={{ background: colour, flexGrow: cost / parts[0].cost }} />
        ))}
      </div>
      <table class="breakdown" aria-label="Length and cost by terrain">
        <tbody>
          {parts.map(({ name, colour, length, cost }, index) => (
            <tr key={index}>
              <th scope="row">
                <Swatch colour={colour} />
                {name}
              </th>
              <td>{length !== null && distance(length)}</td>
              <td title="Cost">{figure(cost)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
