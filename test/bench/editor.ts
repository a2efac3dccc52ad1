// The editor on a large city: script time per frame, a whole-map fill and its undo, memory, and frames while idle.
//   node test/bench/editor.ts [--size 8192] [--map FILE]
import { execFileSync } from 'node:child_process';
import { mkdtempDisposableSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import type { Page } from 'playwright-core';
import { gridway } from '../support/app-cli.ts';
import { startApp } from '../support/app.ts';
import { pressKeys, settled, viewOf } from '../support/canvas.ts';
import { percentile } from './support/measure.ts';

declare const window: Window & typeof globalThis & { scriptByFrame: Map<number, number> };

const STEPS = 100;
const { values: options } = parseArgs({
  options: { size: { type: 'string', default: '8192' }, map: { type: 'string' } },
});

/** Charges to each frame its animation callbacks, and the input and messages handled since the frame before. */
function timeFrames() {
  window.scriptByFrame = new Map();
  let [pending, began] = [0, 0];
  const begin = () => (began = performance.now());
  const end = () => (pending += performance.now() - began);
  for (const type of ['pointerdown', 'pointermove', 'pointerup', 'wheel']) {
    addEventListener(type, begin, { capture: true, passive: true });
    addEventListener(type, end, { passive: true });
  }
  window.WebSocket = class extends WebSocket {
    constructor(...args: ConstructorParameters<typeof WebSocket>) {
      super(...args);
      this.addEventListener('message', begin);
      this.addEventListener('open', () => this.addEventListener('message', end));
    }
  };
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (draw) =>
    request((frame) => {
      begin();
      draw(frame);
      window.scriptByFrame.set(frame, (window.scriptByFrame.get(frame) ?? 0) + end());
      pending = 0;
    });
}

async function framesDuring(page: Page, act: () => Promise<unknown>) {
  await settled(page);
  await page.evaluate(() => window.scriptByFrame.clear());
  await act();
  return page.evaluate(() => [...window.scriptByFrame.values()]);
}

async function rendererMegabytes(page: Page) {
  const devtools = await page.context().browser()!.newBrowserCDPSession();
  const { processInfo } = await devtools.send('SystemInfo.getProcessInfo');
  const ids = processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => id);
  const kilobytes = execFileSync('ps', ['-o', 'rss=', '-p', ids.join()], { encoding: 'utf8' });
  return Math.max(...kilobytes.trim().split(/\s+/).map(Number)) / 1024;
}

async function generateCity(folder: string) {
  const path = join(folder, 'city.gridway');
  const { status, stderr } = await gridway([
    'new',
    path,
    '--size',
    `${options.size}x${options.size}`,
    '--generate',
    'city',
  ]);
  if (status !== 0) throw new Error(stderr);
  return path;
}

using scratch = mkdtempDisposableSync(join(tmpdir(), 'gridway-bench-'));
const map = options.map ?? (await generateCity(scratch.path));
await using app = await startApp({ map, beforeLoad: (page) => page.addInitScript(timeFrames) });
const { page } = app;
await settled(page);
const { box } = await viewOf(page);
const [middleX, middleY] = [box.x + box.width / 2, box.y + box.height / 2];
const report = (what: string, figure: string, target: string) =>
  console.log(`${what.padEnd(24)}${figure.padEnd(52)}${target}`);

// The clock also counts time spent waiting for a core, which software rendering makes long. So the thread's own CPU
// time is read as well, after each input event, which draws one frame.
const devtools = await page.context().newCDPSession(page);
await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
const cpuReadings: number[] = [];

async function eachStep(act: (step: number) => Promise<unknown>) {
  cpuReadings.length = 0;
  for (let step = 0; step < STEPS; step++) {
    await act(step);
    const { metrics } = await devtools.send('Performance.getMetrics');
    cpuReadings.push(1000 * metrics.find(({ name }) => name === 'ScriptDuration')!.value);
  }
}

function spread(times: number[]) {
  const at = (share: number) => percentile(times, share).toFixed(1);
  return `median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms`;
}

async function scribble(button: 'left' | 'middle') {
  await page.mouse.move(middleX, middleY);
  await page.mouse.down({ button });
  await eachStep((step) => page.mouse.move(middleX + 300 * Math.sin(step / 7), middleY + 200 * Math.sin(step / 11)));
  await page.mouse.up({ button });
}

async function zoomInAndOut() {
  await page.mouse.move(middleX, middleY);
  await eachStep((step) => page.mouse.wheel(0, step < 0.7 * STEPS ? -25 : 25));
}

await pressKeys(page, 'b');
for (const [name, act] of Object.entries({
  Zoom: zoomInAndOut,
  Pan: () => scribble('middle'),
  Paint: () => scribble('left'),
})) {
  report(`${name}, script a frame`, spread(await framesDuring(page, act)), 'under 4 ms');
  report('  as CPU time', spread(cpuReadings.slice(1).map((reading, step) => reading - cpuReadings[step])), '');
}
report('Renderer memory', `${(await rendererMegabytes(page)).toFixed(0)} MB resident`, 'under 500 MB');

await pressKeys(page, '0 Control+a');
for (const [name, key] of Object.entries({ 'Whole-map fill': 'Delete', 'Its undo': 'Control+z' })) {
  await settled(page);
  const { revision } = (await app.service.startMap({}))!;
  const began = performance.now();
  await pressKeys(page, key);
  await settled(page);
  const took = performance.now() - began;
  if ((await app.service.startMap({}))!.revision === revision) throw new Error(`${name} changed nothing`);
  report(name, `${took.toFixed(0)} ms, saved and drawn`, 'under 1 s');
}

await page.waitForTimeout(1000);
await page.evaluate(() => window.scriptByFrame.clear());
await page.waitForTimeout(2000);
report('Frames in 2 s idle', String(await page.evaluate(() => window.scriptByFrame.size)), 'none');
