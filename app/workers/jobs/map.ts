import type { Edit } from '../../../core/edit/schema.ts';
import { writeMap } from '../../../core/formats/maps.ts';
import type { MapFormat } from '../../../core/formats/schema.ts';
import type { Task } from '../../../core/task.ts';
import { countTerrains } from '../../../core/view/census.ts';
import { renderPicture } from '../../../core/view/picture.ts';
import type { Download, Picture } from '../../service/api.ts';
import { downloadOf } from '../../operations/download.ts';
import { applyEdits } from '../../operations/edits.ts';
import { packChange, type Change } from '../map-change.ts';
import type { Workbench } from '../workbench.ts';

export const MAP_JOBS = {
  edit: (edits: readonly Edit[], task: Task, { map }: Workbench): Change =>
    packChange(applyEdits(map, edits, task), map),

  census: (_args: null, _task: Task, { map }: Workbench): number[] => countTerrains(map.grid),

  picture: (maxSide: number, _task: Task, { map }: Workbench): Picture => renderPicture(map, maxSide),

  async export(
    { name, format }: { name: string; format: MapFormat },
    task: Task,
    { map }: Workbench,
  ): Promise<Download> {
    return downloadOf(await writeMap(map, name, format, task), task);
  },

  async copy(_args: null, _task: Task, { map }: Workbench): Promise<Uint8Array> {
    const { fileBytes, mapContent } = await import('../../store/create.ts');
    return fileBytes(mapContent(map));
  },
};
