import { expect, test } from 'vitest';
import { mainFile } from '../../../renderer/host/main-file.ts';

test.each([
  [['lab.pgm', 'lab.yaml'], 'lab.yaml'],
  [['tiles.PNG', 'tiles.tsx', 'level.tmx'], 'level.tmx'],
  [['tiles.json', 'level.tmj'], 'level.tmj'],
  [['tiles.tsj', 'level.json'], 'level.json'],
  [['plan.png'], 'plan.png'],
])('of %j, %s is opened', (names, main) => {
  expect(mainFile(names.map((name) => new File([], name))).name).toBe(main);
});
