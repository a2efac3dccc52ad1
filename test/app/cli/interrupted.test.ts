import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { BIN } from '../../support/app-server.ts';
import { folderWith, TOWN } from './folder.ts';

/** A batch that takes minutes, once it has begun its file. */
async function longBatch() {
  const folder = folderWith({
    'town.txt': TOWN,
    'q.csv': `from_x,from_y,to_x,to_y\n${'0,0,277,129\n'.repeat(200_000)}`,
  });
  const args = 'batch town.txt q.csv --algorithm dijkstra --threads 2 --output out.csv'.split(' ');
  const child = spawn(process.execPath, [BIN, ...args], { cwd: folder.path, stdio: 'ignore' });
  onTestFinished(() => void child.kill('SIGKILL'));
  const written = () => readdirSync(folder.path).filter((name) => name.endsWith('.part') || name === 'out.csv');
  await vi.waitUntil(() => written().length > 0, { timeout: 60_000 });
  const stop = (signal: NodeJS.Signals) => child.kill(signal) && once(child, 'exit');
  return { ...folder, written, stop };
}

// Windows has no signal that one process can send and another catch.
test.skipIf(process.platform === 'win32')('Ctrl-C leaves no file', async () => {
  const { stop, written } = await longBatch();
  expect(await stop('SIGINT')).toEqual([null, 'SIGINT']);
  expect(written()).toEqual([]);
});

test('the next write clears what a killed command left, but not what a running one is writing', async () => {
  const { ok, stop, written } = await longBatch();
  await ok('export yard.txt a.map');
  expect(written()).toHaveLength(1);
  await stop('SIGKILL');
  expect(written()).toHaveLength(1);
  await ok('export yard.txt b.map');
  expect(written()).toEqual([]);
});
