import { cacheCompiledCode } from '../../../app/bin/quick-start.js';
import type { Api, Layer, MapState } from '../../../app/service/api.ts';
import { startServiceThread } from '../../../app/service/thread/start.ts';
import type { Point } from '../../../core/map/geometry.ts';
import { terrainCosts } from '../../../core/map/grid-map.ts';
import type { Rules } from '../../../core/map/schema.ts';
import { randomPoints } from './inputs.ts';

// As `gridway` does. Otherwise each thread would spend a quarter of a second on stripping types.
cacheCompiledCode();

/** The service as the app runs it: on a fresh thread, with every call checked. */
export function startService(library: string): { api: Api } & AsyncDisposable {
  const thread = startServiceThread({
    library,
    emit(event) {
      if (event.kind === 'fault') throw new Error(event.message);
    },
  });
  const api = new Proxy({} as Api, { get: (_, name: string) => (args: unknown) => thread.call(name, args) });
  return { api, [Symbol.asyncDispose]: () => thread.close() };
}

export function freePoints(api: Api, state: MapState, rules: Rules, count: number): Promise<Point[]> {
  const costs = terrainCosts(state.terrains, rules);
  return randomPoints(state, count, async (at) => costs[await api.terrainAt({ map: state.id, at })] < Infinity);
}

export const groundOf = ({ terrains }: MapState): number => terrains.find(({ cost }) => cost === 1)!.id;
export const wallOf = ({ terrains }: MapState): number => terrains.find(({ cost }) => cost === null)!.id;

/** Fetches the tiles that show the whole map, or a layer, in a window 1024 pixels across. */
export async function fetchOverview(api: Api, { id, width, height }: MapState, layer?: Layer): Promise<void> {
  const level = Math.max(0, Math.ceil(Math.log2(Math.max(width, height) / 1024)));
  const [columns, rows] = [width, height].map((side) => Math.ceil(side / (256 << level)));
  const tiles = Array.from({ length: columns * rows }, (_, index) => ({
    level,
    column: index % columns,
    row: Math.floor(index / columns),
  }));
  await api.tiles({ map: id, layer: layer?.id, tiles });
}
