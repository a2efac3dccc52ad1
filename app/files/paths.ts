import { isAbsolute, join, parse, relative, sep } from 'node:path';
import { onFile } from './errors.ts';
import { fs } from './fs.ts';

/** By name alone: links are not followed. */
export function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way !== '' && way.split(sep)[0] !== '..' && !isAbsolute(way);
}

/** Whether two names lead to one file that exists. */
export function isSameFile(one: string, other: string): boolean {
  const [a, b] = [one, other].map((path) =>
    onFile(path, () => fs.statSync(path, { bigint: true, throwIfNoEntry: false })),
  );
  return a !== undefined && a.ino === b?.ino && a.dev === b.dev;
}

/** A path in `folder` that nothing has yet. A name that is taken gets a number. */
export function vacantPath(folder: string, fileName: string): string {
  const { name, ext } = parse(fileName);
  for (let number = 1; ; number++) {
    const path = join(folder, number === 1 ? fileName : `${name} ${number}${ext}`);
    if (!onFile(path, () => fs.lstatSync(path, { throwIfNoEntry: false }))) return path;
  }
}
