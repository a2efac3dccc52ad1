import { describe, expect, test } from 'vitest';
import type { Tile } from '../../../app/service/api.ts';
import { applyEdit } from '../../../core/edit/apply.ts';
import { createMap, STARTER_TERRAINS } from '../../../core/map/grid-map.ts';
import { Grid } from '../../../core/map/grid.ts';
import type { Mark } from '../../../renderer/canvas/sketch.ts';
import { cellsOf, tilesInView, type Address } from '../../../renderer/canvas/tiles/address.ts';
import { SearchedTiles } from '../../../renderer/canvas/tiles/searched-tiles.ts';
import { SketchedTiles } from '../../../renderer/canvas/tiles/sketched-tiles.ts';
import { standIn } from '../../../renderer/canvas/tiles/stand-in.ts';
import { TileStore } from '../../../renderer/canvas/tiles/tile-store.ts';

const at = (level: number, column: number, row: number): Address => ({ level, column, row });
const same = (tile: Tile | undefined, bytes: Uint8Array) => typeof tile === 'object' && Buffer.from(tile).equals(bytes);

test('the number of tiles in view follows the window, and not the map or the zoom', () => {
  for (let zoom = 0.004; zoom < 96; zoom *= 1.3) {
    const view = { width: 1920, height: 1080, ratio: 2, zoom, centre: [61_234, 40_321] as const };
    const { length } = tilesInView({ width: 100_000, height: 90_000 }, view);
    expect(length).toBeGreaterThan(0);
    expect(length).toBeLessThanOrEqual(160);
  }
});

test('a stand-in shows the same ground as the tile that it stands in for', () => {
  // Blocks of 8 cells look the same at every level up to 3.
  const tileOf = (address: Address) =>
    Uint8Array.from({ length: 256 * 256 }, (_, index) => {
      const { x, y } = cellsOf(address);
      return ((x + ((index % 256) << address.level)) >> 3) * 7 + ((y + ((index >> 8) << address.level)) >> 3) * 13;
    });
  for (const level of [0, 2, 3]) {
    const texels = standIn(at(1, 7, 2), (address) => (address.level === level ? tileOf(address) : undefined));
    expect(same(texels, tileOf(at(1, 7, 2)))).toBe(true);
  }
});

describe('the tile store', () => {
  function slowStore() {
    const calls: ((tiles: Tile[]) => void)[] = [];
    const store = new TileStore(
      () => new Promise((resolve) => calls.push(resolve)),
      () => undefined,
    );
    const answer = async (call: number, ...tiles: Tile[]) => {
      calls[call](tiles);
      await Promise.resolve();
    };
    return { store, calls, answer };
  }

  test('an answer from before an edit neither counts as current nor replaces a later one', async () => {
    const { store, answer } = slowStore();
    store.want([at(0, 1, 0)]);
    store.invalidate([{ x: 300, y: 3, width: 1, height: 1 }]);
    await answer(0, 1);
    expect([store.image(at(0, 1, 0))?.texels, store.isCurrent(at(0, 1, 0))]).toEqual([1, false]);
    store.invalidate();
    await answer(2, 3);
    await answer(1, 2);
    expect([store.image(at(0, 1, 0))?.texels, store.isCurrent(at(0, 1, 0))]).toEqual([3, true]);
  });

  test('neither an edit elsewhere nor a failure makes it ask again', async () => {
    const { store, calls, answer } = slowStore();
    store.want([at(0, 1, 0)]);
    await answer(0);
    store.invalidate([{ x: 0, y: 0, width: 256, height: 900 }]);
    store.want([at(0, 1, 0)]);
    expect(calls).toHaveLength(1);
  });
});

test('a preview drawn mark by mark has the cells that saving the stroke gives', () => {
  const points = [
    [240, 500],
    [300, 530],
    [301, 470],
    [520, 511],
  ] as const;
  const stroke = (through: (typeof points)[number][]): Mark => ({
    kind: 'paint',
    shape: { kind: 'stroke', points: through, size: 6, tip: 'round' },
    terrain: 1,
  });
  const clip = {
    width: 3,
    height: 2,
    cells: Uint8Array.of(7, 7, 9, 9, 7, 7),
    terrains: [
      { ...STARTER_TERRAINS[4], id: 7 },
      { ...STARTER_TERRAINS[2], id: 9 },
    ],
  };
  const pasted: Mark = { kind: 'paste', at: [255, 511], clip };
  const marks = [...points.slice(1).map((point, index) => stroke([points[index], point])), pasted];
  const map = applyEdit(applyEdit(createMap(new Grid({ width: 800, height: 900 })), stroke([...points])), pasted);
  const ground = { texels: 0 };
  for (const address of [at(0, 0, 1), at(0, 1, 1), at(0, 1, 2)]) {
    const sketched = new SketchedTiles();
    const frames = marks.map((_, index) => {
      sketched.update(marks.slice(0, index + 1), map.terrains);
      return sketched.over(ground, address);
    });
    expect(same(frames.at(-1)?.texels, map.grid.read(cellsOf(address)))).toBe(true);
  }
});

test('a search is drawn up to the cell shown, going forwards or back', () => {
  const expanded = Int32Array.of(300, 5, 10, 7, 301, 5, 9000, 9000, 302, 6);
  const searched = new SearchedTiles();
  const drawn = (shown: number) => {
    searched.update(expanded, shown, [at(0, 0, 0), at(0, 1, 0)]);
    const texels = searched.image(at(0, 1, 0))?.texels as Uint8Array;
    return [...texels.keys()].filter((index) => texels[index]).map((index) => `${256 + (index % 256)},${index >> 8}`);
  };
  expect([drawn(2), drawn(5), drawn(3)]).toEqual([['300,5'], ['300,5', '301,5', '302,6'], ['300,5', '301,5']]);
});
