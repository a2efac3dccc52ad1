import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Point } from '../../../core/map/geometry.ts';
import { CostField } from '../../../core/rules/cost-field.ts';
import { outlineOf } from '../../../core/search/sweep/outline.ts';
import { Sweep } from '../../../core/search/sweep/sweep.ts';
import { TurningSweep } from '../../../core/search/sweep/turning-sweep.ts';
import { SearchWatch } from '../../../core/search/watch.ts';
import { clutteredMap, dice, PARK, ROAD, rulesWith, WALL } from '../../support/reference-maps.ts';
import { Reference } from '../../support/reference.ts';

test('a sweep finds the cheapest way to every cell, under all rules without a turn cost', async () => {
  const check = (seed: number) => {
    const { below, pick, point } = dice(seed);
    const size = { width: 3 + below(30), height: 3 + below(20) };
    const map = clutteredMap(seed, size, pick([[WALL], [WALL, ROAD, PARK], [PARK]]));
    const rules = rulesWith({
      neighbours: pick([4, 8, 8, 8, 16, 32]),
      corners: pick(['never', 'never', 'one', 'always']),
      costs: pick([[], [{ terrain: PARK, cost: 400 }], [{ terrain: WALL, cost: 30 }]]),
    });
    const reference = new Reference(map, rules);
    const from = point(size);
    if (reference.costAt(...from) === Infinity) return;
    const costTo = reference.spread([from]);
    const sweep = new Sweep(new CostField(map, rules));
    sweep.sheets.add(outlineOf({ x: -1, y: -2, width: size.width + 3, height: size.height + 2 }));
    sweep.from(from);
    const wrong: Point[] = [];
    const isSame = (a: number, b: number) => a === b || Math.abs(a - b) < 1e-8 * b;
    for (let cell = 0; cell < size.width * size.height; cell++) {
      const to: Point = [cell % size.width, Math.floor(cell / size.width)];
      const walked = costTo(to) < Infinity ? reference.walk(sweep.pathTo(to)).cost : Infinity;
      if (!isSame(sweep.sheets.costTo(to), costTo(to)) || !isSame(walked, costTo(to))) wrong.push(to);
    }
    expect(wrong).toEqual([]);
  };
  await fc.assert(fc.property(fc.integer(), check), { seed: 1, numRuns: 300, endOnFailure: true });
});

test('with a turn cost, passes that go on until nothing improves find the cheapest route', async () => {
  const check = (seed: number) => {
    const { below, pick, point } = dice(seed);
    const size = { width: 3 + below(30), height: 3 + below(20) };
    const map = clutteredMap(seed, size, pick([[WALL], [WALL, ROAD, PARK]]));
    const rules = rulesWith({
      neighbours: pick([4, 8, 8, 16]),
      corners: pick(['never', 'one', 'always']),
      turnCost: pick([0.01, 2, 50]),
    });
    const reference = new Reference(map, rules);
    const [from, to] = [point(size), point(size)];
    const cheapest = reference.costAt(...from) < Infinity ? reference.cheapest([from, to]) : Infinity;
    if (cheapest === Infinity) return;
    const sweep = new TurningSweep(new CostField(map, rules));
    sweep.sheets.add(outlineOf({ x: 0, y: 0, ...size }));
    sweep.cross([from, to], 0, new SearchWatch());
    expect(reference.walk(sweep.pathTo(to)).cost).toBeCloseTo(cheapest, 7);
  };
  await fc.assert(fc.property(fc.integer(), check), { seed: 1, numRuns: 200, endOnFailure: true });
});
