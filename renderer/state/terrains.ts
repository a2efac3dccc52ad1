import { MAX_TERRAINS } from '../../core/map/limits.ts';
import type { Terrain } from '../../core/map/schema.ts';
import { commit } from './editing.ts';
import { freeColour, freeName, TERRAIN_COLOURS } from './naming.ts';
import { activeTerrainId } from './workspace.ts';

export async function addTerrain(): Promise<void> {
  let id = 0;
  const done = await commit('Add terrain', ({ terrains }) => {
    if (terrains.length === MAX_TERRAINS) throw new Error(`A map holds ${MAX_TERRAINS} terrains. Delete one first.`);
    const used = new Set(terrains.map((terrain) => terrain.id));
    while (used.has(id)) id++;
    const terrain = {
      id,
      name: freeName('terrain', terrains),
      colour: freeColour(TERRAIN_COLOURS, terrains),
      symbol: null,
      cost: 1,
    };
    return [{ kind: 'put-terrain', terrain }];
  });
  if (done) activeTerrainId.value = id;
}

export function changeTerrain(label: string, id: number, change: Partial<Terrain>): Promise<boolean> {
  return commit(label, ({ terrains }) =>
    terrains
      .filter((terrain) => terrain.id === id)
      .map((terrain) => ({ kind: 'put-terrain', terrain: { ...terrain, ...change } })),
  );
}
