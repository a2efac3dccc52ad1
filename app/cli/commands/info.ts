import type { SourceClass } from '../../../core/formats/format.ts';
import type { ImportOptions } from '../../../core/formats/schema.ts';
import type { Size } from '../../../core/map/geometry.ts';
import type { MapDetails, Terrain } from '../../../core/map/schema.ts';
import { countTerrains } from '../../../core/view/census.ts';
import { withMap } from '../maps.ts';
import { checkOutput, jsonLine, writeOutput, type OutputFlags } from '../output.ts';
import { printable, table } from '../terminal.ts';

interface Info extends MapDetails, Size {
  readonly terrains: (Terrain & { readonly cells: number })[];
  /** What `--assign` can name, in a file of another format. */
  readonly keys: readonly SourceClass[];
}

export async function run(path: string, flags: ImportOptions & OutputFlags<'text' | 'json'>): Promise<void> {
  checkOutput(flags);
  await withMap(path, flags, async ({ map: { grid, ...details }, classes = [] }) => {
    const counts = countTerrains(grid);
    const terrains = details.terrains.map((terrain) => ({ ...terrain, cells: counts[terrain.id] ?? 0 }));
    const info: Info = { width: grid.width, height: grid.height, ...details, terrains, keys: classes };
    await writeOutput(flags, flags.format === 'json' ? jsonLine(info) : describe(info));
  });
}

function* describe(info: Info): Iterable<string> {
  const line = (text: string): string => `${printable(text)}\n`;
  yield line(`${info.name}: ${info.width}x${info.height} cells of ${info.cellSize} m`);
  if (info.world) yield line(`Top left corner: ${info.world.origin.join(', ')} ${info.world.projection ?? ''}`);
  if (info.credit) yield line(info.credit);
  for (const [kind, items] of [
    ['Profiles', info.profiles],
    ['Points', info.places],
    ['Routes', info.routes],
  ] as const) {
    if (items.length > 0) yield line(`${kind}: ${items.map(({ name }) => name).join(', ')}`);
  }
  yield '\n';
  const terrains = info.terrains.map(({ name, symbol, cost, cells }) => [
    name,
    symbol ?? '',
    `${cost ?? 'blocked'}`,
    `${cells}`,
  ]);
  yield* table([['Terrain', 'Symbol', 'Cost', 'Cells'], ...terrains], 2);
  if (info.keys.length === 0) return;
  yield '\n';
  yield* table([['Key for --assign', 'Terrain'], ...info.keys.map(({ key, terrain }) => [key, terrain])], 2);
}
