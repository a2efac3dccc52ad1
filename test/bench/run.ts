// npm run bench -- [suite...] [options]
// Each suite runs in a process of its own, so that it starts cold and its memory is its own. Options go to every suite.
import { join } from 'node:path';
import { runAlone } from './support/processes.ts';

const SUITES = ['scale', 'excess', 'rules', 'rivals', 'features', 'editor'];

const args = process.argv.slice(2);
const firstOption = args.findIndex((arg) => arg.startsWith('-'));
const named = firstOption < 0 ? args : args.slice(0, firstOption);
if (named.some((name) => !SUITES.includes(name))) {
  console.error(`Usage: npm run bench -- [${SUITES.join('|')}]... [the suite's options]`);
  process.exit(2);
}
for (const suite of named.length > 0 ? named : SUITES) {
  runAlone(join(import.meta.dirname, `${suite}.ts`), args.slice(named.length));
}
