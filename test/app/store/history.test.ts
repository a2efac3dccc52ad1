import * as fc from 'fast-check';
import { statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { editFile } from '../../../app/operations/edits.ts';
import { applyEdit } from '../../../core/edit/apply.ts';
import type { Edit } from '../../../core/edit/schema.ts';
import { createMap } from '../../../core/map/grid-map.ts';
import { Grid } from '../../../core/map/grid.ts';
import { contentOf, GROUND, paintRect, PARK, ROAD, townMap, WALL } from '../../support/service-maps.ts';
import { contentAt, openFile, sql, storedMap } from '../../support/service.ts';

const between = (min: number, max: number) => fc.integer({ min, max });
const anyEdit: fc.Arbitrary<Edit> = fc.oneof(
  fc
    .tuple(between(0, 500), between(0, 280), between(1, 600), between(1, 300), between(0, 4))
    .map((args) => paintRect(...args)),
  fc
    .tuple(between(0, 3), between(0, 99))
    .map(([id, x]): Edit => ({ kind: 'put-place', place: { id: `p${id}`, name: '站', at: [x, 7] } })),
  fc
    .tuple(between(100, 600), between(100, 300))
    .map(([width, height]): Edit => ({ kind: 'resize', rect: { x: 0, y: 0, width, height } })),
  between(1, 9).map((cost): Edit => ({
    kind: 'put-terrain',
    terrain: { id: PARK, name: 'park', colour: '#00ff00', symbol: 'G', cost },
  })),
);

test('any run of edits, undos, redos and restarts matches a plain list of maps', async () => {
  const steps = fc.array(fc.oneof(anyEdit, fc.constantFrom('undo' as const, 'redo' as const, 'restart' as const)), {
    minLength: 12,
    maxLength: 25,
  });
  await fc.assert(
    fc.property(steps, (actions) => {
      const maps = [townMap(530, 290)];
      const path = storedMap(maps[0]);
      let [file, at] = [openFile(path), 0];
      for (const action of actions) {
        if (action === 'restart') {
          file.close();
          file = openFile(path);
        } else if (action === 'undo' || action === 'redo') {
          file.travel(action);
          at = Math.max(0, Math.min(maps.length - 1, at + (action === 'undo' ? -1 : 1)));
        } else {
          editFile(file, action.kind, [action]);
          const next = applyEdit(maps[at], action);
          if (JSON.stringify(contentOf(next)) !== JSON.stringify(contentOf(maps[at])))
            maps.splice(++at, Infinity, next);
        }
        expect(contentOf(file.map)).toEqual(contentOf(maps[at]));
        expect([file.nextStep('undo') !== null, file.nextStep('redo') !== null]).toEqual([
          at > 0,
          at < maps.length - 1,
        ]);
      }
      expect(contentAt(path)).toEqual(contentOf(maps[at]));
    }),
    { seed: 8, numRuns: 12 },
  );
});

test('a thousand steps undo after a restart, and older chunks are collected', () => {
  const path = storedMap(createMap(new Grid({ width: 60, height: 40 })));
  const file = openFile(path);
  const total = 1101;
  for (let step = 0; step < total; step++)
    editFile(file, `Dot ${step}`, [paintRect(step % 60, Math.floor(step / 60), 1, 1)]);
  file.close();
  expect(sql(path, 'SELECT count(*) FROM chunks')).toBe(1001);

  const again = openFile(path);
  for (let step = 0; step < 1000; step++) again.travel('undo');
  expect(again.nextStep('redo')).toBe('Dot 101');
  expect([again.map.grid.get(40, 1), again.map.grid.get(41, 1)]).toEqual([WALL, GROUND]);
});

test('a gesture that fails halfway leaves no trace', () => {
  const path = storedMap();
  const file = openFile(path);
  expect(() => editFile(file, 'Two', [paintRect(0, 0, 9, 9), paintRect(0, 0, 9, 9, 200)])).toThrow('terrain');
  expect(file.nextStep('undo')).toBeNull();
  expect(contentOf(file.map)).toEqual(contentOf(townMap()));
  expect(contentAt(path)).toEqual(contentOf(townMap()));
});

test('the largest map is filled and restored in a small file', () => {
  const path = storedMap(createMap(new Grid({ width: 100_000, height: 100_000 })));
  const file = openFile(path);
  editFile(file, 'Dot', [paintRect(70_001, 99_999, 1, 1, ROAD)]);
  editFile(file, 'Fill', [paintRect(0, 0, 100_000, 100_000)]);
  expect(openFile(path).map.grid.get(70_001, 99_999)).toBe(WALL);
  file.travel('undo');
  const { grid } = openFile(path).map;
  expect([grid.get(70_001, 99_999), grid.get(70_000, 99_999), grid.get(5, 5)]).toEqual([ROAD, GROUND, GROUND]);
  expect(statSync(path).size).toBeLessThan(250_000);
});

test('moving one place of thousands stores only that one', () => {
  const places = Array.from({ length: 3000 }, (_, id) => ({
    id: `p${id}`,
    name: `Stop ${id}`,
    at: [id % 700, id % 299] as const,
  }));
  const path = storedMap({ ...townMap(), places });
  editFile(openFile(path), 'Move', [{ kind: 'put-place', place: { ...places[1500], at: [1, 2] } }]);
  expect(sql(path, 'SELECT length(undo) + length(redo) FROM history')).toBeLessThan(500);
});

test('a version keeps its chunks until it is deleted', () => {
  const path = storedMap(createMap(new Grid({ width: 300, height: 90 })));
  const file = openFile(path);
  editFile(file, 'Draft', [paintRect(3, 4, 50, 6)]);
  const draft = contentOf(file.map);
  const { id } = file.saveVersion('Draft');
  file.travel('undo');
  editFile(file, 'Rename', [{ kind: 'rename', name: 'Other' }]);
  file.close();

  const again = openFile(path);
  expect(contentOf(again.versionMap(id))).toEqual(draft);
  again.deleteVersion(id);
  again.close();
  expect(sql(path, 'SELECT count(*) FROM chunks')).toBe(0);
});

test.each<Edit>([
  { kind: 'resize', rect: { x: 10, y: 20, width: 90, height: 50 } },
  { kind: 'resample', cellSize: 3 },
])('a version is kept before $kind', (edit) => {
  const file = openFile(storedMap());
  editFile(file, 'Shrink', [edit]);
  const [version] = file.versions();
  expect(version.automatic).toBe(true);
  expect(contentOf(file.versionMap(version.id))).toEqual(contentOf(townMap()));
});
