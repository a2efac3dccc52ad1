import { adoptTerrain } from '../../core/edit/details.ts';
import type { Terrain } from '../../core/map/schema.ts';
import { commit } from '../state/editing.ts';
import { activeTerrainId } from '../state/workspace.ts';
import { freeColour, freeName, TERRAIN_COLOURS } from './naming.ts';

export async function addTerrain(): Promise<void> {
  let id = 0;
  const done = await commit('Add terrain', ({ terrains }) => {
    const [name, colour] = [freeName('terrain', terrains), freeColour(TERRAIN_COLOURS, terrains)];
    const terrain = adoptTerrain([...terrains], { name, colour, symbol: null, cost: 1 });
    id = terrain.id;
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
