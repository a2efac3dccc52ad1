import { applyEdit } from '../../core/edit/apply.ts';
import type { Edit } from '../../core/edit/schema.ts';
import type { GridMap } from '../../core/map/grid-map.ts';
import type { Task } from '../../core/task.ts';
import type { MapFile } from '../store/map-file.ts';

export function applyEdits(map: GridMap, edits: readonly Edit[], task?: Task): GridMap {
  return edits.reduce((edited, edit) => applyEdit(edited, edit, task), map);
}

/** The name of the version to keep before edits that throw cells away. */
export function versionBefore(edits: readonly Edit[]): string | undefined {
  if (edits.some(({ kind }) => kind === 'resample')) return 'Before changing the cell size';
  return edits.some(({ kind }) => kind === 'resize') ? 'Before resizing' : undefined;
}

/** One step of history, on disk when this returns. */
export function editFile(file: MapFile, label: string, edits: readonly Edit[]): void {
  file.commit(label, (map) => applyEdits(map, edits), { versionFirst: versionBefore(edits) });
}
