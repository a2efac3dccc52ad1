// GRIDWAY_KILLS sets how many times the process is killed, and GRIDWAY_SEED when.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { isMapFile } from '../../../app/files/names.ts';
import { loadMap } from '../../../app/operations/load.ts';
import { createMapFile } from '../../../app/store/create.ts';
import { scratchFolder } from '../../support/app-cli.ts';
import { cellsOf, seededIntegers } from '../../support/service-maps.ts';
import { sql } from '../../support/service.ts';
import { cellsAt, mapText, SOURCE_CELLS } from './kill-script.ts';

const kills = Number(process.env.GRIDWAY_KILLS ?? 3);
const random = seededIntegers(Number(process.env.GRIDWAY_SEED ?? 1));

/** Returns the last revision that the victim acknowledged. */
async function killAfter(folder: string, delay: number) {
  const victim = spawn(process.execPath, [join(import.meta.dirname, 'kill-victim.ts'), folder], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const closed = once(victim, 'close');
  let output = '';
  victim.stdout.on('data', (data: Buffer) => (output += data.toString()));
  await Promise.race([once(victim.stdout, 'data'), closed]);
  await setTimeout(delay);
  expect(victim.kill('SIGKILL'), 'the victim was still at work').toBe(true);
  await closed;
  return Number(output.trim().split('\n').at(-1));
}

async function inspect(path: string) {
  const { map, file } = await loadMap(path);
  const symbols = new Map(map.terrains.map(({ id, symbol }) => [id, symbol]));
  const cells = Array.from(cellsOf(map), (id) => symbols.get(id)).join('');
  file!.close();
  expect(sql(path, 'PRAGMA integrity_check')).toBe('ok');
  return { cells, revision: file!.revision };
}

test(
  `${kills} kills lose no acknowledged edit and leave no half of anything`,
  { timeout: kills * 120_000 },
  async ({ annotate }) => {
    const folder = scratchFolder();
    const [work, library] = [join(folder, 'work.gridway'), join(folder, 'library')];
    writeFileSync(join(folder, 'source.map'), mapText(SOURCE_CELLS));
    createMapFile(work, (await loadMap(join(folder, 'source.map'))).map);

    let [revision, midWrite] = [0, 0];
    for (let kill = 0; kill < kills; kill++) {
      const began = revision;
      const acknowledged = await killAfter(folder, random(600));
      midWrite += Number(existsSync(`${work}-journal`));

      const found = await inspect(work);
      revision = found.revision;
      expect([acknowledged, acknowledged + 1]).toContain(revision);
      expect(found.cells === cellsAt(revision).join(''), `the cells of revision ${revision}`).toBe(true);

      for (const name of readdirSync(library).filter(isMapFile)) {
        expect((await inspect(join(library, name))).cells === SOURCE_CELLS.join(''), name).toBe(true);
      }
      rmSync(library, { recursive: true });

      const exported = readFileSync(join(folder, 'export.map'), 'utf8');
      const candidates = Array.from({ length: revision - began + 1 }, (_, back) => revision - back);
      expect(
        candidates.some((at) => exported === mapText(cellsAt(at))),
        'the export is one whole revision',
      ).toBe(true);
    }
    await annotate(`${kills} kills over ${revision} changes, ${midWrite} of them inside a transaction`);
  },
);
