import { parse } from 'node:path';
import { InputError } from '../../../core/errors.ts';
import type { generateMap } from '../../../core/generate/generate.ts';
import type { Size } from '../../../core/map/geometry.ts';
import { createMap } from '../../../core/map/grid-map.ts';
import { Grid } from '../../../core/map/grid.ts';
import { checkNewMapFile, writeNewMapFile, type ForceFlag } from '../new-file.ts';

interface Flags extends ForceFlag {
  readonly size: Size;
  readonly cellSize?: number;
  readonly generate?: Parameters<typeof generateMap>[0];
  readonly seed?: number;
}

export async function run(out: string, flags: Flags): Promise<void> {
  if (flags.seed !== undefined && !flags.generate) throw new InputError('--seed is for --generate');
  checkNewMapFile(out, flags);
  const map = flags.generate
    ? (await import('../../../core/generate/generate.ts')).generateMap(flags.generate, flags.size, flags.seed ?? 1)
    : createMap(new Grid(flags.size));
  writeNewMapFile(out, { ...map, name: parse(out).name.slice(0, 200), cellSize: flags.cellSize ?? 1 }, flags);
}
