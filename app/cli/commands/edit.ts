import { InputError } from '../../../core/errors.ts';
import type { Rect } from '../../../core/map/geometry.ts';
import { editFile } from '../../operations/edits.ts';
import { withMapFile } from '../maps.ts';
import { findTerrain } from '../query/lookup.ts';

export async function run(path: string, { rect, terrain }: { rect: Rect; terrain: string }): Promise<void> {
  await withMapFile(path, async (source, file) => {
    const { grid } = source.map;
    if (grid.chunksIn(rect).length === 0) {
      throw new InputError(`${path}: --rect is outside the map, which is ${grid.width}x${grid.height} cells`);
    }
    editFile(file, 'Rectangle', [
      { kind: 'paint', shape: { kind: 'rect', rect }, terrain: findTerrain(source, terrain).id },
    ]);
  });
}
