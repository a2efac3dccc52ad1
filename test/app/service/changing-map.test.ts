// Replays the Grid-based Path Planning Competition's changing map, whose lengths are published.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import type { Clip } from '../../../core/edit/schema.ts';
import type { Point } from '../../../core/map/geometry.ts';
import { DEFAULT_RULES as rules, STARTER_TERRAINS } from '../../../core/map/grid-map.ts';
import { GROUND, WALL } from '../../support/service-maps.ts';
import { startService } from '../../support/service.ts';

const maps = process.env.GRIDWAY_MAPS;
const read = (name: string) => readFileSync(join(maps!, 'movingai/dynamic', name), 'utf8');

function readPatches(text: string): Clip[] {
  return [...text.matchAll(/height (\d+)\s+width (\d+)\s+map\s+([.@A-Z\s]+)/g)].map(([, height, width, rows]) => ({
    width: Number(width),
    height: Number(height),
    cells: Uint8Array.from(rows.replace(/\s/g, ''), (symbol) => ('.GS'.includes(symbol) ? GROUND : WALL)),
    terrains: STARTER_TERRAINS,
  }));
}

test.skipIf(!maps)('every published length is matched as the map changes', async () => {
  const [header, commands] = read('dao_arena2.scen').split('commands');
  const [width, height] = ['width', 'height'].map((side) => Number(header.match(`${side} (\\d+)`)![1]));
  const patches = readPatches(read('dao_arena2.patch'));
  const { api } = startService();
  const { id: map } = await api.createMap({ name: 'Arena', width, height, cellSize: 1 });

  let queries = 0;
  for (const line of commands.trim().split('\n')) {
    const [a, b, c, d, length] = line.trim().split(/\s+/).slice(2).map(Number);
    if (line.startsWith('P')) {
      await api.edit({ map, label: 'Patch', edits: [{ kind: 'paste', at: [b, c], clip: patches[a] }] });
      continue;
    }
    const stops: Point[] = [
      [a, b],
      [c, d],
    ];
    const exact = (await api.plan({ map, rules, stops, search: {} })).result;
    const near = (await api.plan({ map, rules, stops, search: { algorithm: 'hpa' } })).result;
    // A length of 0 between different cells means that there is no route.
    expect(exact.cost ?? 0, line).toBeCloseTo(length, 5);
    expect(near.status, line).toBe(exact.status);
    expect(near.cost ?? 0, line).toBeGreaterThanOrEqual(length - 1e-5);
    queries++;
  }
  expect(queries).toBe(commands.match(/^Q/gm)!.length);
});
