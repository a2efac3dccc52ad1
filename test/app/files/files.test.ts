import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { writeFile, writeFiles } from '../../../app/files/atomic.ts';
import { fileNameOf } from '../../../app/files/names.ts';
import { readSource } from '../../../app/files/source.ts';
import { scratchFolder } from '../../support/app-cli.ts';

describe('writing', () => {
  test('keeps text and bytes in order, and leaves nothing else behind', async () => {
    const folder = scratchFolder();
    const long = '街'.repeat(70_000);
    await writeFile(join(folder, 'out'), ['a', Buffer.from('b'), long, 'c']);
    expect(readFileSync(join(folder, 'out'), 'utf8')).toBe(`ab${long}c`);
    expect(readdirSync(folder)).toEqual(['out']);
  });

  test('replaces a file only when forced to', async () => {
    const path = join(scratchFolder(), 'out');
    writeFileSync(path, 'old');
    await expect(writeFile(path, ['new'])).rejects.toThrow('already exists');
    expect(readFileSync(path, 'utf8')).toBe('old');
    await writeFile(path, ['new'], { force: true });
    expect(readFileSync(path, 'utf8')).toBe('new');
  });

  test('does not replace a link to what is no file, even when forced', async () => {
    const link = join(scratchFolder(), 'out');
    symlinkSync(scratchFolder(), link);
    await expect(writeFile(link, ['x'], { force: true })).rejects.toThrow('is a folder or a device');
  });

  test('does not replace a file that appears while it is writing', async () => {
    const path = join(scratchFolder(), 'out');
    function* parts() {
      yield 'mine';
      writeFileSync(path, 'theirs');
    }
    await expect(writeFile(path, parts())).rejects.toThrow('already exists');
    expect(readFileSync(path, 'utf8')).toBe('theirs');
  });

  test('a failure in any file leaves all as they were', async () => {
    const folder = scratchFolder();
    writeFileSync(join(folder, 'map.yaml'), 'old');
    function* failing() {
      yield 'half';
      throw new Error('writer failed');
    }
    const files = [
      { name: 'map.yaml', parts: ['new'] },
      { name: 'map.pgm', parts: failing() },
    ];
    await expect(writeFiles(folder, files, { force: true })).rejects.toThrow('writer failed');
    expect(readdirSync(folder)).toEqual(['map.yaml']);
    expect(readFileSync(join(folder, 'map.yaml'), 'utf8')).toBe('old');
  });

  test('names the file whose folder is missing', async () => {
    const path = join(scratchFolder(), 'nowhere', 'out.csv');
    await expect(writeFile(path, ['x'])).rejects.toThrow(`${path}: no such file or folder`);
  });
});

test.each([
  ['../../up', 'up'],
  ['a/b:c?', 'a b c'],
  ['CON', 'Map CON'],
  ['...', 'Map'],
  ['北京', '北京'],
])('the map %s is filed as %s', (name, expected) => {
  expect(fileNameOf(name)).toBe(expected);
});

describe('a source', () => {
  test('finds siblings only within its bounds', () => {
    const root = scratchFolder();
    mkdirSync(join(root, 'maps/tiles'), { recursive: true });
    for (const name of ['outside', 'maps/level', 'maps/..dots', 'maps/tiles/set'])
      writeFileSync(join(root, name), name);
    symlinkSync(join(root, 'outside'), join(root, 'maps/link'));
    const source = readSource(join(root, 'maps/level'));

    expect(source.sibling('tiles/set')?.sibling('../..dots')?.name).toBe('..dots');
    for (const path of ['../outside', join(root, 'outside'), 'link', 'tiles', 'missing']) {
      expect(source.sibling(path), path).toBeUndefined();
    }
    expect(readSource(join(root, 'maps/level'), 'drive').sibling('../outside')?.name).toBe('outside');
  });

  test('that may reach tilesets finds nothing else outside its folder', () => {
    const root = scratchFolder();
    mkdirSync(join(root, 'maps'));
    for (const name of ['set.tsx', 'photo.png', 'maps/level']) writeFileSync(join(root, name), name);
    symlinkSync(join(root, 'photo.png'), join(root, 'maps/link.tsx'));
    const source = readSource(join(root, 'maps/level'), 'tilesets');

    expect(source.sibling('../set.tsx')?.name).toBe('set.tsx');
    expect(source.sibling('../set.tsx')?.sibling('photo.png')).toBeUndefined();
    expect(source.sibling('link.tsx')).toBeUndefined();
    expect(readSource(join(root, 'maps/level')).sibling('../set.tsx')).toBeUndefined();
  });

  test('stops decompressing at the limit', () => {
    const path = join(scratchFolder(), 'zeros.gz');
    writeFileSync(path, gzipSync(Buffer.alloc(5000)));
    const source = readSource(path);
    expect(source.decompress(source.bytes, 'gzip', 5000)).toHaveLength(5000);
    expect(() => source.decompress(source.bytes, 'gzip', 4999)).toThrow('4999');
  });
});
