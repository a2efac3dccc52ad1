import { InputError } from '../../core/errors.ts';

/** Files that other files name: a ROS map's picture, a Tiled map's tilesets. */
const COMPANION = /\.(png|jpe?g|pgm|tsx|tsj|prj)$/i;

/** Of files that came together, the one to open. */
export function mainFile(files: readonly File[]): File {
  if (files.length === 0) throw new InputError('There is no file to open');
  const others = files.filter(({ name }) => !COMPANION.test(name));
  // A tileset may be a `.json` file too.
  return others.find(({ name }) => !/\.json$/i.test(name)) ?? others[0] ?? files[0];
}
