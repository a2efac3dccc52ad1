// Every feature, through the service and the command line, on a city and on one with ten times its cells.
//   node test/bench/features.ts [--size 512] [--budget MS] [--only PATTERN]
// This process loads little of Gridway, so that it does not swell the peaks of the commands that it starts.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { timeCommands, timeRealImports } from './features/command-line.ts';
import { together, type Effort, type Timings } from './features/stopwatch.ts';
import type { Workload } from './features/workload.ts';
import { CITY_SOURCE, scratchFolder } from './support/inputs.ts';
import { median } from './support/measure.ts';
import { gridway, node } from './support/processes.ts';
import { heading, note, report, verdict } from './support/report.ts';

const { values: options } = parseArgs({
  options: {
    size: { type: 'string', default: '512' },
    budget: { type: 'string', default: '600' },
    only: { type: 'string', default: '' },
  },
});
const effort: Effort = { only: options.only, budgetMs: Number(options.budget) };

function reportStartUp(folder: string): void {
  const path = join(folder, 'small.txt');
  writeFileSync(path, 'S..#....\n.#.#.##.\n.#...#.E\n');
  // Taking turns spreads the machine's noise over both.
  const turns = Array.from({ length: 21 }, () => [node(['--eval', '0']), gridway(['route', path])]);
  const [bare, route] = [0, 1].map((side) => together(turns.map((turn) => turn[side])));
  heading('Start-up');
  report('Node alone', bare);
  report('gridway route on a small text map', route);
  const extra = median(route.times) - median(bare.times);
  note('The difference', `${extra.toFixed(0)} ms  ${verdict('100 ms', extra <= 100)}`);
}

function reportAll(title: string, timings: Timings, smaller: Timings = {}): void {
  heading(title);
  for (const [name, now] of Object.entries(timings)) {
    const before = smaller[name];
    if (typeof now === 'string') note(name, `refused: ${now}`);
    else if (typeof before !== 'object') report(name, now);
    else {
      const [time, memory] = [median(now.times) / median(before.times), now.megabytes / before.megabytes];
      report(name, now, `time ×${time.toFixed(1)}, memory ×${memory.toFixed(1)}`);
    }
  }
}

/** What a script in `features/` prints. */
function outputOf<Output>(script: string, ...args: string[]): Output {
  const path = join(import.meta.dirname, 'features', script);
  return JSON.parse(execFileSync(process.execPath, [path, ...args], { encoding: 'utf8' }));
}

async function timeCity(side: number, smaller?: Record<string, Timings>): Promise<Record<string, Timings>> {
  using folder = scratchFolder();
  const workload = outputOf<Workload>('set-up.ts', folder.path, String(side));
  const byHost = {
    Service: outputOf<Timings>('service.ts', JSON.stringify(workload), JSON.stringify(effort)),
    'Command line': await timeCommands(workload, effort),
  };
  const about = smaller ? 'and the growth at ten times the cells' : CITY_SOURCE;
  for (const [host, timings] of Object.entries(byHost)) {
    reportAll(`${host}: ${side}² city, ${about}`, timings, smaller?.[host]);
  }
  return byHost;
}

using folder = scratchFolder();
reportStartUp(folder.path);
const side = Number(options.size);
await timeCity(Math.round(side * Math.sqrt(10)), await timeCity(side));
const maps = process.env.GRIDWAY_MAPS;
if (maps) reportAll('Command line: real files', await timeRealImports(maps, folder.path, effort));
