// Changing a map, looking at its cells, and going back in time.
import { basename } from 'node:path';
import { copyClip } from '../../../core/edit/clip.ts';
import type { Edit } from '../../../core/edit/schema.ts';
import { InputError } from '../../../core/errors.ts';
import { contains } from '../../../core/map/geometry.ts';
import type { GridMap } from '../../../core/map/grid-map.ts';
import { editFile, versionBefore } from '../../operations/edits.ts';
import { makeTiles } from '../../operations/tiles.ts';
import { unpackMap } from '../../workers/grid-message.ts';
import { checkCancelled, type Watch } from '../../workers/watch.ts';
import type { Api } from '../api.ts';
import type { Context } from '../context.ts';
import type { Session } from '../session/session.ts';
import type { Sessions } from '../session/sessions.ts';

type EditingCalls = Pick<
  Api,
  | 'edit'
  | 'importInto'
  | 'undo'
  | 'redo'
  | 'copy'
  | 'clipFromText'
  | 'tiles'
  | 'terrainAt'
  | 'countTerrains'
  | 'versions'
  | 'saveVersion'
  | 'previewVersion'
  | 'restoreVersion'
  | 'deleteVersion'
>;

const PREVIEW_SIDE = 640;

export function editingCalls({ siblingScope, pools, activities }: Context, sessions: Sessions): EditingCalls {
  const change = async (map: string, work: (session: Session) => void | Promise<void>): ReturnType<Api['edit']> => {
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
    copy: async ({ map, rect }) => copyClip(sessions.get(map).map, rect),
    clipFromText: ({ text }) => pools.chores.run('files.clip', text),

    async tiles({ map, layer, tiles }) {
      const session = sessions.get(map);
      const { revision } = session.file;
      const { grid } = session.map;
      if (layer !== undefined) return { revision, tiles: await session.findings.layers.get(layer).tiles(tiles) };
      return { revision, tiles: await makeTiles(tiles, (address) => session.tiles.tile(grid, address)) };
    },

    async terrainAt({ map, at }) {
      const { grid } = sessions.get(map).map;
      if (!contains(grid, at)) throw new InputError(`${at.join()} is outside the ${grid.width}x${grid.height} map`);
      return grid.get(...at);
    },

    async countTerrains({ map }) {
      const session = sessions.get(map);
      return (session.small ? session.shared.alone(session.map) : session.crew('chores')).run('map.census', null);
    },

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
