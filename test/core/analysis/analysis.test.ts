import { expect, test } from 'vitest';
import { heatGrid } from '../../../core/analysis/heat.ts';
import { bestOrder } from '../../../core/analysis/stop-order.ts';
import type { Point } from '../../../core/map/geometry.ts';
import { dice } from '../../support/reference-maps.ts';

const distances = (points: readonly Point[]) =>
  points.map((a) => points.map((b) => Math.hypot(a[0] - b[0], a[1] - b[1])));

function cheapestByTrying(costs: number[][], at: number, left: number[], roundTrip: boolean): number {
  if (left.length === 0) return roundTrip ? costs[at][0] : 0;
  return Math.min(
    ...left.map(
      (stop) =>
        costs[at][stop] +
        cheapestByTrying(
          costs,
          stop,
          left.filter((other) => other !== stop),
          roundTrip,
        ),
    ),
  );
}

test.each([true, false])('few stops get the best of all orders (round trip: %s)', (roundTrip) => {
  for (let count = 1; count <= 8; count++) {
    const { point } = dice(count);
    const costs = distances(Array.from({ length: count }, () => point({ width: 90, height: 40 })));
    const { order, cost, optimal } = bestOrder(costs, roundTrip)!;
    expect([order[0], order.toSorted((a, b) => a - b), optimal]).toEqual([0, [...costs.keys()], true]);
    expect(cost).toBeCloseTo(cheapestByTrying(costs, 0, [...costs.keys()].slice(1), roundTrip), 9);
  }
});

test('many stops on a shuffled lattice are toured at close to one step each', () => {
  const { below } = dice(1);
  const lattice = Array.from({ length: 60 }, (_, i) => ({
    at: [i % 10, Math.floor(i / 10)] as const,
    rank: below(1e6),
  }));
  const { order, cost, optimal } = bestOrder(
    distances(lattice.toSorted((a, b) => a.rank - b.rank).map(({ at }) => at)),
    true,
  )!;
  expect([order[0], new Set(order).size, optimal]).toEqual([0, 60, false]);
  expect(cost).toBeLessThan(61.5);
});

test('a stop out of reach gives no order', () => {
  expect(
    bestOrder(
      [
        [0, null],
        [null, 0],
      ],
      false,
    ),
  ).toBeNull();
});

test('heat counts the routes through each cell', () => {
  const { grid, levels } = heatGrid({ width: 400, height: 9 }, [
    [
      [0, 2],
      [300, 2],
    ],
    [
      [258, 0],
      [264, 6],
    ],
  ]);
  expect([levels, grid.get(260, 2), grid.get(10, 2), grid.get(263, 5), grid.get(301, 2)]).toEqual([2, 2, 1, 1, 0]);
});
