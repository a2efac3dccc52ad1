import type { ImportOptions } from '../../../core/formats/schema.ts';
import { withMap } from '../maps.ts';
import { checkNewMapFile, writeNewMapFile, type ForceFlag } from '../new-file.ts';
import { checkNotSource } from '../output.ts';

export async function run(path: string, out: string, flags: ImportOptions & ForceFlag): Promise<void> {
  checkNewMapFile(out, flags);
  checkNotSource(out, path);
  await withMap(path, flags, async ({ map }) => writeNewMapFile(out, map, flags));
}
