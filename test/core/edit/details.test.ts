import { expect, test } from 'vitest';
import { applyEdit } from '../../../core/edit/apply.ts';
import type { Edit } from '../../../core/edit/schema.ts';
import { InputError } from '../../../core/errors.ts';
import { cellToWorld } from '../../../core/formats/world.ts';
import type { GridMap } from '../../../core/map/grid-map.ts';
import { GROUND, openMap, painted, ROAD, rulesWith } from '../../support/reference-maps.ts';

const open = painted(openMap(40, 20), ROAD, [0, 3, 40, 2]);
const route = { id: 'r', name: 'R', colour: '#000000', visible: true, profile: 'van', stops: ['a', 'b'], search: {} };
const map: GridMap = {
  ...open,
  world: { origin: [100, -30], yaw: 0.7, projection: null },
  profiles: [...open.profiles, { id: 'van', name: 'Van', rules: rulesWith({ costs: [{ terrain: ROAD, cost: 2 }] }) }],
  places: [
    { id: 'a', name: 'A', at: [1, 1] },
    { id: 'b', name: 'B', at: [30, 10] },
  ],
  routes: [route],
};

test.each<[Edit, string]>([
  [{ kind: 'put-terrain', terrain: { ...map.terrains[1], id: 9, symbol: null } }, 'already a terrain named "wall"'],
  [{ kind: 'put-terrain', terrain: { ...map.terrains[1], id: 9, name: 'new' } }, 'symbol @ already'],
  [{ kind: 'flood', at: [0, 0], terrain: 9 }, 'no terrain'],
  [{ kind: 'flood', at: [40, 0], terrain: 1 }, 'outside'],
  [{ kind: 'put-place', place: { id: 'c', name: 'C', at: [5, 20] } }, 'outside'],
  [{ kind: 'put-route', route: { ...route, stops: ['z'] } }, 'no place'],
  [{ kind: 'put-route', route: { ...route, profile: 'z' } }, 'no profile'],
  [{ kind: 'delete-terrain', id: 1, replacement: 1 }, 'needs another'],
  [{ kind: 'delete-route', id: 'z' }, 'no route'],
  [{ kind: 'resample', cellSize: 1e-5 }, 'cells a side'],
])('refuses %j', (edit, message) => {
  expect(() => applyEdit(map, edit)).toThrow(InputError);
  expect(() => applyEdit(map, edit)).toThrow(message);
});

test('deleting leaves no reference behind', () => {
  expect(applyEdit(map, { kind: 'delete-place', id: 'a' }).routes[0].stops).toEqual(['b']);
  expect(applyEdit(map, { kind: 'delete-profile', id: 'van' }).routes[0].profile).toBe('default');
  const roadless = applyEdit(map, { kind: 'delete-terrain', id: ROAD, replacement: GROUND });
  expect([roadless.grid.chunks, roadless.profiles[1].rules.costs]).toEqual([[GROUND], []]);
});

test('a crop keeps a place where it was in the world, and drops one that it cuts off', () => {
  const cropped = applyEdit(map, { kind: 'resize', rect: { x: 10, y: 4, width: 25, height: 30 } });
  expect(cropped.routes[0].stops).toEqual(['b']);
  expect(cellToWorld(cropped, cropped.places[0].at)).toEqual(
    cellToWorld(map, [30, 10]).map((metres) => expect.closeTo(metres, 6)),
  );
});
