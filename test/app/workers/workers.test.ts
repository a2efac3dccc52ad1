import type { Worker } from 'node:worker_threads';
import { expect, onTestFinished, test } from 'vitest';
import { routeBatch } from '../../../app/operations/batch.ts';
import { editFile } from '../../../app/operations/edits.ts';
import { loadMap } from '../../../app/operations/load.ts';
import { prepare } from '../../../app/operations/prepare.ts';
import { withCrew, type Crew } from '../../../app/workers/crew.ts';
import { ALREADY_LOADED, packMap, unpackMap } from '../../../app/workers/grid-message.ts';
import { WorkerPool } from '../../../app/workers/pool.ts';
import { spread } from '../../../app/workers/slices.ts';
import { CancelledError } from '../../../core/errors.ts';
import { DEFAULT_RULES as rules } from '../../../core/map/grid-map.ts';
import { contentOf, paintRect, seededIntegers, townMap } from '../../support/service-maps.ts';
import { openFile, sql, storedMap } from '../../support/service.ts';

test('a worker is sent only the chunks that changed, and shares their cells', () => {
  const file = openFile(storedMap());
  const before = file.map;
  const mirrored = unpackMap(structuredClone(packMap(before)), ALREADY_LOADED);
  editFile(file, 'Dot', [paintRect(300, 0, 1, 1)]);
  const message = structuredClone(packMap(file.map, before));
  expect([message.grid.slots.size, message.details]).toEqual([1, {}]);
  // The mirror has no file to load from: it sees the cells that the owner loads afterwards.
  const expected = contentOf(file.map);
  expect(contentOf(unpackMap(message, ALREADY_LOADED, mirrored))).toEqual(expected);
});

test('a crashed worker fails its own job, and is replaced for the next', async () => {
  const pool = new WorkerPool({ size: 1 });
  onTestFinished(() => pool.close());
  process.once('worker', (thread: Worker) => void thread.terminate());
  const [doomed, waiting] = [pool.run('files.clip', '.#\n'), pool.run('files.clip', '.#.\n')];
  await expect(doomed).rejects.toThrow('A worker stopped');
  expect(await waiting).toMatchObject({ width: 3, height: 1 });
});

test('answers come in order, and the input is read only a little ahead', async () => {
  let read = 0;
  function* endless() {
    for (;;) yield [read++];
  }
  const random = seededIntegers(3);
  const work = (slice: readonly number[]) => new Promise<number>((done) => setTimeout(done, random(5), slice[0]));
  const answers = [];
  for await (const answer of spread({ threads: 2 } as Crew, endless(), 1, work)) if (answers.push(answer) === 30) break;
  expect(answers).toEqual([...Array(30).keys()]);
  expect(read).toBeLessThan(40);
});

test.each(['auto', 'hpa'] as const)(
  'a batch of %s routes is the same on one thread and on three',
  async (algorithm) => {
    const random = seededIntegers(11);
    const point = () => [random(700), random(300)] as const;
    const pairs = Array.from({ length: 60 }, () => ({ from: point(), to: point() }));
    const path = storedMap();
    const run = async (threads: number) => {
      const loaded = await loadMap(path);
      onTestFinished(() => loaded.file!.close());
      const blocks = await withCrew(loaded, threads, (crew) =>
        Array.fromAsync(routeBatch(crew, rules, { algorithm }, [pairs])),
      );
      return blocks.flat().map(({ from, to, result }) => ({ from, to, cost: result.cost, points: result.points }));
    };
    const alone = await run(1);
    expect(alone).toMatchObject(pairs);
    expect(await run(3)).toEqual(alone);
    expect(sql(path, 'SELECT count(*) FROM cache')).toBe(0);
  },
);

test('a build that is stopped goes on from where it was', async () => {
  const town = townMap(1500, 1000);
  const build = (path: string, stopAt = Infinity) => {
    const [file, controller] = [openFile(path), new AbortController()];
    const watch = { signal: controller.signal, progress: (share: number) => share > stopAt && controller.abort() };
    return withCrew({ map: file.map, file }, 1, (crew) => prepare(crew, rules, 'hpa', watch));
  };
  const whole = await build(storedMap(town));
  const path = storedMap(town);
  await expect(build(path, 0.1)).rejects.toThrow(CancelledError);
  const rest = await build(path);
  expect(rest.built).toBeGreaterThan(0);
  expect(rest.built).toBeLessThan(whole.built);
  expect((await build(path)).built).toBe(0);
});
