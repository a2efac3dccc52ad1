// Every feature, through the service and the command line, on a city and on one with ten times its cells.
//   node test/bench/features.ts [--size 256] [--runs 3] [--only PATTERN]
// This process loads little of Gridway, so that it does not swell the peaks of the commands that it starts.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { timeCommands } from './features/command-line.ts';
import type { Findings, Timings, Workload } from './features/workload.ts';
import { CITY_SOURCE, scratchFolder, square, writeCity } from './support/inputs.ts';
import { median, type Measurement } from './support/measure.ts';
import { gridway, node } from './support/processes.ts';
import { heading, note, report, verdict } from './support/report.ts';

const { values: options } = parseArgs({
  options: {
    size: { type: 'string', default: '256' },
    runs: { type: 'string', default: '3' },
    only: { type: 'string', default: '' },
  },
});

function reportStartUp(): void {
  using folder = scratchFolder();
  const path = join(folder.path, 'small.txt');
  writeFileSync(path, 'S..#....\n.#.#.##.\n.#...#.E\n');
  // Taking turns spreads the machine's noise over both.
  const turns = Array.from({ length: 15 }, () => [node(['--eval', '0']), gridway(['route', path])]);
  const [bare, route] = [0, 1].map((side): Measurement => ({
    times: turns.flatMap((turn) => turn[side].times),
    megabytes: Math.max(...turns.map((turn) => turn[side].megabytes)),
  }));
  heading('Start-up');
  report('Node alone', bare);
  report('gridway route on a small text map', route);
  const extra = median(route.times) - median(bare.times);
  note('The difference', `${extra.toFixed(0)} ms  ${verdict('100 ms', extra <= 100)}`);
}

function timeFeatures(side: number): Record<string, Timings> {
  using folder = scratchFolder();
  const city = writeCity(folder.path, square(side));
  const workload: Workload = { folder: folder.path, side, city, runs: Number(options.runs), only: options.only };
  const out = join(folder.path, 'findings.json');
  node([join(import.meta.dirname, 'features/service.ts'), JSON.stringify(workload), out]);
  const findings: Findings = JSON.parse(readFileSync(out, 'utf8'));
  return { Service: findings.timings, 'Command line': timeCommands(workload, findings) };
}

reportStartUp();
const sides = [1, Math.sqrt(10)].map((factor) => Math.round(factor * Number(options.size)));
const small = timeFeatures(sides[0]);
for (const [host, timings] of Object.entries(small)) {
  heading(`${host}: ${sides[0]}² city, ${CITY_SOURCE}`);
  for (const [name, measured] of Object.entries(timings)) report(name, measured);
}
for (const [host, timings] of Object.entries(timeFeatures(sides[1]))) {
  heading(`${host}: ${sides[1]}² city, and the growth at ten times the cells`);
  for (const [name, measured] of Object.entries(timings)) {
    const before = small[host][name];
    const [time, memory] = [median(measured.times) / median(before.times), measured.megabytes / before.megabytes];
    report(name, measured, `time ×${time.toFixed(1)}, memory ×${memory.toFixed(1)}`);
  }
}
