// Runs the commands that the manual shows: each page in order, in a folder of its own.
import { existsSync, globSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createProgram } from '../../../app/cli/program.ts';
import { OSM_XML } from '../../core/formats/samples.ts';
import { gridway, scratchFolder } from '../../support/app-cli.ts';
import { ROOT, startServer } from '../../support/app-server.ts';

const NAMES = createProgram([]).commands.map((command) => command.name());
const read = (page) => readFileSync(join(ROOT, page), 'utf8');

function* steps(page) {
  for (const [, info, body] of read(page).matchAll(/^```(.*)\n([^]*?)^```$/gm)) {
    const file = /title=(\S+)/.exec(info)?.[1];
    if (file) yield { file, body };
    if (info !== 'sh') continue;
    for (const line of body.replaceAll('\\\n', ' ').split('\n')) {
      const [, command] = /^(?:npx )?gridway\b(.*?)(?: +# .*)?$/.exec(line) ?? [];
      if (command === undefined) continue;
      const args = (command.match(/'[^']*'|"[^"]*"|\S+/g) ?? []).map((word) => word.replace(/^(['"])(.*)\1$/, '$2'));
      yield { line, args, status: Number(/# exits (\d)/.exec(line)?.[1] ?? 0) };
    }
  }
}

/** Stands in for a map that the reader is meant to bring. */
async function supply(name, folder) {
  if (name.endsWith('.osm')) return writeFileSync(join(folder, name), OSM_XML);
  await gridway(['new', 'supplied.gridway', '--size', '200x120', '--force'], folder);
  await gridway(['export', 'supplied.gridway', name], folder);
}

const pages = globSync(['README.md', 'docs/*.md'], { cwd: ROOT }).filter((page) =>
  [...steps(page)].some(({ args }) => args),
);

test.each(pages)('the commands in %s run', async (page) => {
  const folder = scratchFolder();
  for (const { file, body, line, args, status } of steps(page)) {
    if (file) {
      writeFileSync(join(folder, file), body);
      continue;
    }
    const [command, ...rest] = NAMES.includes(args[0]) || args[0]?.startsWith('-') ? args : ['serve', ...args];
    const map = command !== 'new' && rest[0]?.includes('.') ? rest[0] : undefined;
    if (map && !existsSync(join(folder, map))) await supply(map, folder);
    if (command === 'serve') {
      // Never on the reader's own library or port.
      const server = await startServer({ library: join(folder, 'library'), map: map && join(folder, map) });
      expect(await server.service.startMap({}).finally(() => server.stop()), line).toHaveProperty('width');
    } else {
      const result = await gridway(args, folder);
      expect(result.status, `${line}\n${result.stderr}`).toBe(status);
    }
  }
});

test('the reference names every command and option', () => {
  const reference = read('docs/command-line.md');
  for (const command of createProgram(NAMES).commands) {
    expect(reference).toContain(`| \`${command.name()} `);
    for (const { long } of command.options) expect(reference).toContain(long);
  }
});
