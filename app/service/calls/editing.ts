// Changing a map, and going back in time.
import { basename } from 'node:path';
import type { Edit } from '../../../core/edit/schema.ts';
import { InputError } from '../../../core/errors.ts';
import type { GridMap } from '../../../core/map/grid-map.ts';
import { editFile, versionBefore } from '../../operations/edits.ts';
import { unpackMap } from '../../workers/grid-message.ts';
import { checkCancelled, type Watch } from '../../workers/watch.ts';
import type { Api, MapState } from '../api.ts';
import type { Context } from '../context.ts';
import type { Session } from '../session/session.ts';
import type { Sessions } from '../session/sessions.ts';

type VersionCall = 'versions' | 'saveVersion' | 'previewVersion' | 'restoreVersion' | 'deleteVersion';
type EditingCalls = Pick<Api, 'edit' | 'importInto' | 'undo' | 'redo' | VersionCall>;

const PREVIEW_SIDE = 640;

export function editingCalls({ siblingScope, pools, activities }: Context, sessions: Sessions): EditingCalls {
  const change = async (map: string, work: (session: Session) => void | Promise<void>): Promise<MapState> => {
    const session = sessions.get(map);
    return session.change(() => work(session));
  };

  return {
    edit: ({ map, label, edits, job }) =>
      activities.run(job, label, (watch) => change(map, (session) => edit(session, label, edits, watch))),

    importInto: ({ map, path, options, job }) =>
      activities.run(job, `Importing ${basename(path)}`, async (watch) => {
        const imported = await pools.chores.run('files.read', { path, options, siblingScope }, watch);
        return change(map, ({ file }) => {
          const replace = ({ name }: GridMap): GridMap => ({ ...unpackMap(imported.map, file.loadChunk), name });
          file.commit('Import', replace, {
            versionFirst: `Before importing ${basename(path)}`,
            packed: imported.packed,
          });
        });
      }),

    undo: ({ map }) => change(map, ({ file }) => file.travel('undo')),
    redo: ({ map }) => change(map, ({ file }) => file.travel('redo')),

    versions: async ({ map }) => sessions.get(map).file.versions(),
    saveVersion: async ({ map, name }) => sessions.get(map).file.saveVersion(name),
    async previewVersion({ map, version }) {
      const session = sessions.get(map);
      return session.crew('chores', session.file.versionMap(version)).run('map.picture', PREVIEW_SIDE);
    },
    restoreVersion: ({ map, version }) =>
      change(map, ({ file }) => file.commit('Restore version', () => file.versionMap(version))),
    deleteVersion: async ({ map, version }) => sessions.get(map).file.deleteVersion(version),
  };
}

/** A stroke is made on the spot. What may go over a whole large map goes to a worker, where it can be cancelled. */
async function edit(session: Session, label: string, edits: readonly Edit[], watch: Watch): Promise<void> {
  const { file, map: base } = session;
  const versionFirst = versionBefore(edits);
  checkCancelled(watch);
  if (versionFirst === undefined && (session.small || !edits.some(isSweeping))) return editFile(file, label, edits);

  const { revision } = file;
  const { map, packed } = await session.crew('chores').run('map.edit', edits, watch);
  const adopt = (): GridMap => {
    if (file.revision !== revision) throw new InputError('another program changed the map meanwhile: try again');
    return unpackMap(map, file.loadChunk, base);
  };
  file.commit(label, adopt, { versionFirst, packed });
}

function isSweeping({ kind }: Edit): boolean {
  return kind === 'flood' || kind === 'replace' || kind === 'delete-terrain';
}
