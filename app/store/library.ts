// The folder that new maps go to.
import { mkdirSync } from 'node:fs';
import { FileExistsError } from '../files/atomic.ts';
import { onFile } from '../files/errors.ts';
import { fileNameOf, MAP_FILE_EXTENSION } from '../files/names.ts';
import { vacantPath } from '../files/paths.ts';
import { createFile, type Content } from './create.ts';

/** Returns the new file's path. */
export function addToLibrary(library: string, name: string, content: Content): string {
  onFile(library, () => mkdirSync(library, { recursive: true }));
  for (;;) {
    const path = vacantPath(library, fileNameOf(name) + MAP_FILE_EXTENSION);
    try {
      createFile(path, content);
      return path;
    } catch (error) {
      // Another thread or program took the name meanwhile.
      if (!(error instanceof FileExistsError)) throw error;
    }
  }
}
