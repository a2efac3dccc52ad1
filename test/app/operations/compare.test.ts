import { expect, test, vi } from 'vitest';
import { compareSearches } from '../../../app/operations/compare.ts';
import { DEFAULT_RULES } from '../../../core/map/grid-map.ts';
import { Planner } from '../../../core/planner/planner.ts';
import { drawnMap } from '../../support/reference-maps.ts';

test('a search that needs too much memory is named, and the others are still compared', () => {
  const map = drawnMap(...Array.from({ length: 1100 }, () => '.'.repeat(1200)));
  const planner = new Planner(map, DEFAULT_RULES, { memoryBudget: 8 * 2 ** 20 });
  const { rows, note } = compareSearches(planner, [
    [0, 0],
    [1199, 1000],
  ]);
  expect(note).toMatch(/^Left out: Dijkstra.*over 8 MB/);
  expect(rows.map(({ label }) => label)).not.toContain('Dijkstra');
  expect(rows.find(({ label }) => label === 'JPS')!.result.cost).toBeCloseTo(199 + 1000 * Math.SQRT2);
});

test('no row shows the time of a cold run, unless it is too long to repeat', () => {
  const planner = new Planner(drawnMap('....', '.#..'), DEFAULT_RULES);
  const route = planner.route.bind(planner);
  const warm = new Set();
  vi.spyOn(planner, 'route').mockImplementation((query) => {
    const search = `${query.algorithm} ${query.weight}`;
    const cold = query.algorithm === 'auto' || query.algorithm === 'bfs' ? 9000 : 450;
    const searchMs = warm.has(search) ? 300 : cold;
    warm.add(search);
    const result = route(query);
    return { ...result, stats: { ...result.stats, searchMs } };
  });
  const { rows } = compareSearches(planner, [
    [0, 0],
    [3, 1],
  ]);
  for (const { label, result } of rows) expect(result.stats.searchMs, label).toBe(label === 'BFS' ? 9000 : 300);
});
