import { existsSync } from 'node:fs';
import { basename, dirname, extname, join } from 'node:path';
import { dialog, type BrowserWindow, type FileFilter } from 'electron';
import { IMPORT_EXTENSIONS } from '../../core/formats/maps.ts';
import { writeFiles } from '../files/atomic.ts';
import { MAP_FILE_EXTENSION } from '../files/names.ts';
import type { Download } from '../service/api.ts';

const FILTERS = {
  map: filter('Maps', [MAP_FILE_EXTENSION, ...IMPORT_EXTENSIONS]),
  queries: filter('Pairs of points', ['.csv', '.tsv', '.txt', '.scen']),
};

export async function pickFile(window: BrowserWindow, purpose: keyof typeof FILTERS): Promise<string | undefined> {
  const filters = [FILTERS[purpose], { name: 'All files', extensions: ['*'] }];
  const { canceled, filePaths } = await dialog.showOpenDialog(window, { properties: ['openFile'], filters });
  return canceled ? undefined : filePaths[0];
}

/** The user names the first file. The others keep their names, by which the first refers to them. */
export async function saveFiles(window: BrowserWindow, [first, ...others]: Download['files']): Promise<boolean> {
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    defaultPath: first.name,
    filters: [filter(`${extname(first.name)} file`, [first.name])],
    properties: ['createDirectory', 'showOverwriteConfirmation'],
  });
  if (canceled) return false;
  const folder = dirname(filePath);
  const taken = others.map(({ name }) => name).filter((name) => existsSync(join(folder, name)));
  if (taken.length > 0 && !(await confirmReplacing(window, taken))) return false;
  const files = [{ ...first, name: basename(filePath) }, ...others].map(({ name, bytes }) => ({
    name,
    parts: [bytes],
  }));
  await writeFiles(folder, files, { force: true });
  return true;
}

async function confirmReplacing(window: BrowserWindow, names: string[]): Promise<boolean> {
  const { response } = await dialog.showMessageBox(window, {
    type: 'warning',
    message: `Replace ${names.join(' and ')}?`,
    detail: 'This export needs a file of that name beside it.',
    buttons: ['Cancel', 'Replace'],
    defaultId: 0,
    cancelId: 0,
  });
  return response === 1;
}

/** Electron takes the last extension alone, without its dot. */
function filter(name: string, endings: string[]): FileFilter {
  return { name, extensions: [...new Set(endings.map((ending) => ending.slice(ending.lastIndexOf('.') + 1)))] };
}
