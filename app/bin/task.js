// The npm scripts. Each does its own set-up, so that it works in a fresh checkout.
import { dirname, join } from 'node:path';
import { handOver } from './hand-over.js';
import { launch } from './launch.js';
import { ensureChromium, ensureDependencies, ROOT } from './set-up.js';

const [task, ...args] = process.argv.slice(2);
const run = (script, ...first) => handOver(process.execPath, [join(ROOT, script), ...first, ...args]);

const TASKS = {
  start: () => run('app/bin/gridway.js'),
  'node-folder': () => console.log(dirname(process.execPath)),
  build: async () => (await import('../build/package.ts')).buildPackage(),
  async test() {
    await ensureChromium();
    run('node_modules/vitest/vitest.mjs', 'run', '--config', 'test/vitest.config.ts');
  },
  async bench() {
    await ensureChromium();
    run('test/bench/run.ts');
  },
};

await launch(() => {
  ensureDependencies();
  return TASKS[task]();
});
