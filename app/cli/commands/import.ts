import type { ImportOptions } from '../../../core/formats/schema.ts';
import { checkNotSource, withMap } from '../maps.ts';
import { checkNewMapFile, writeNewMapFile, type ForceFlag } from '../new-file.ts';

export async function run(path: string, out: string, flags: ImportOptions & ForceFlag): Promise<void> {
  checkNewMapFile(out, flags);
  checkNotSource(out, path);
  await withMap(path, flags, async ({ map }) => writeNewMapFile(out, map, flags));
}
