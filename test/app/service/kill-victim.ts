// Edits, imports, builds and exports all at once, and prints each acknowledged revision, until it is killed.
import { writeSync } from 'node:fs';
import { join } from 'node:path';
import { writeFile } from '../../../app/files/atomic.ts';
import { createService } from '../../../app/service/service.ts';
import { DEFAULT_RULES } from '../../../core/map/grid-map.ts';
import { changeAt } from './kill-script.ts';

const [folder] = process.argv.slice(2);
const source = join(folder, 'source.map');
const { api } = createService({ library: join(folder, 'library'), emit() {} });
let state = await api.mapState({ map: (await api.openMap({ path: join(folder, 'work.gridway') })).id });
const map = state.id;

async function change() {
  const revision = state.revision + 1;
  const next = changeAt(revision);
  if (next === 'import') state = await api.importInto({ map, path: source, options: {} });
  else if (next === 'undo') state = await api.undo({ map });
  else {
    const paints = next.map(({ rect, symbol }) => ({
      kind: 'paint' as const,
      shape: { kind: 'rect' as const, rect },
      terrain: state.terrains.find((terrain) => terrain.symbol === symbol)!.id,
    }));
    state = await api.edit({
      map,
      label: 'Gesture',
      edits: [...paints, { kind: 'rename', name: `Revision ${revision}` }],
    });
  }
  writeSync(1, `${state.revision}\n`);
}

const chores = [
  () => api.prepare({ map, rules: DEFAULT_RULES, algorithm: 'hpa' }),
  async () => api.closeMap({ map: (await api.openMap({ path: source })).id }),
  async () => {
    const { files } = await api.exportMap({ map, format: 'map' });
    await writeFile(join(folder, 'export.map'), [files[0].bytes], { force: true });
  },
];

// Once round first, so that the kill falls on work and not on threads starting.
await Promise.all(chores.map((chore) => chore()));
await Promise.all(
  [change, ...chores].map(async (work) => {
    for (;;) {
      await work();
      await new Promise(setImmediate);
    }
  }),
);
