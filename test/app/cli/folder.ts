import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { gridway, scratchFolder } from '../../support/app-cli.ts';

/** From S to E is 3 + 4√2 round the wall, and the strip at the right is sealed. */
export const YARD = `S..#...#.
...#..E#.
...#...#.
.......#.
`;

/** Blocks and streets, 300 by 130 cells: more than one chunk, and many clusters. */
export const TOWN = Array.from({ length: 130 }, (_, y) =>
  Array.from({ length: 300 }, (_, x) => (x % 23 > 9 && (y + Math.floor(x / 23) * 5) % 17 > 6 ? '#' : '.')).join(''),
).join('\n');

/** A folder to run commands in, which holds `yard.txt` and `files`. Commands are split at spaces. */
export function folderWith(files: Record<string, string | Uint8Array> = {}) {
  const path = scratchFolder();
  for (const [name, content] of Object.entries({ 'yard.txt': YARD, ...files }))
    writeFileSync(join(path, name), content);
  const run = (command: string) => gridway(command.split(' '), path);
  async function ok(command: string) {
    const { status, stdout, stderr } = await run(command);
    expect(status, `${command}: ${stderr}`).toBe(0);
    return stdout;
  }
  return {
    path,
    run,
    ok,
    json: async (command: string) => JSON.parse(await ok(command)),
    read: (name: string) => readFileSync(join(path, name), 'utf8'),
  };
}
