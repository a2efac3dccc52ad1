// format-1.gridway was saved by the first version of the format. Never write it again: every later version must open it.
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { questionOf } from '../../../app/service/session/route-shapes.ts';
import { readRouteShape } from '../../../app/store/shape-table.ts';
import { readThumbnail } from '../../../app/store/thumbnail.ts';
import { countTerrains } from '../../../core/view/census.ts';
import { scratchFolder } from '../../support/app-cli.ts';
import { GROUND, ROAD, WALL } from '../../support/service-maps.ts';
import { openFile, serve, sql } from '../../support/service.ts';

function fixture() {
  const path = join(scratchFolder(), 'harbour.gridway');
  copyFileSync(join(import.meta.dirname, 'format-1.gridway'), path);
  return path;
}

test('the fixture uses every table', () => {
  const path = fixture();
  const tables = String(sql(path, "SELECT group_concat(name) FROM sqlite_schema WHERE type = 'table'")).split(',');
  expect(tables).toHaveLength(9);
  for (const table of tables) expect(sql(path, `SELECT count(*) FROM ${table}`), table).toBeGreaterThan(0);
});

test('it opens whole', () => {
  const path = fixture();
  const file = openFile(path);
  expect(file.map).toMatchObject({
    name: 'Harbour 港',
    cellSize: 2,
    credit: 'Drawn for the tests',
    world: { origin: [100, -50], yaw: 0.5, projection: null },
    grid: { width: 280, height: 36 },
    profiles: [{ name: 'Default' }, { name: 'Cart', rules: { neighbours: 4 } }],
    places: [
      { name: 'Gate', at: [240, 5] },
      { name: 'Quay', at: [270, 7] },
    ],
    routes: [{ name: 'Delivery', profile: 'cart', stops: ['a', 'b'] }],
  });
  expect(countTerrains(file.map.grid).slice(0, 3)).toEqual([280 * 36 - 300, 300, 0]);
  expect(file.read(readThumbnail)).toMatchObject({ width: 256, height: 33 });
  expect(file.read((db) => readRouteShape(db, 'r'))?.question).toBe(
    questionOf(
      file.map.places.map(({ at }) => at),
      {},
    ),
  );
  expect(file.cache.get(String(sql(path, 'SELECT key FROM cache')))).toBeDefined();
  expect(
    file.versions().map(({ id, name }) => [name, file.versionMap(id).grid.width, file.versionMap(id).places.length]),
  ).toEqual([
    ['Before resizing', 300, 2],
    ['First wall', 300, 0],
  ]);
});

test('its history runs both ways', () => {
  const file = openFile(fixture());
  file.travel('redo');
  expect([file.map.grid.get(279, 34), file.map.grid.get(259, 29)]).toEqual([ROAD, WALL]);
  for (const label of ['Road', 'Crop', 'Route', 'Wall']) {
    expect(file.nextStep('undo')).toBe(label);
    file.travel('undo');
  }
  expect(countTerrains(file.map.grid)[GROUND]).toBe(300 * 40);
});

test('its route goes round the wall', async () => {
  const { api, map } = await serve(fixture());
  const { files } = await api.exportRoutes({ map, routes: ['r'], format: 'json' });
  // 25 cells down, 30 across and 23 up, at 2 m each.
  expect(JSON.parse(Buffer.from(files[0].bytes).toString()).cost).toBe(156);
});
