// Making, opening and closing maps.
import { basename } from 'node:path';
import { isMapFile } from '../../files/names.ts';
import { wholeContent } from '../../store/create.ts';
import { addToLibrary } from '../../store/library.ts';
import type { Origin } from '../../workers/jobs/files.ts';
import type { Api, MapState, Result } from '../api.ts';
import type { Context } from '../context.ts';
import { describeMap, recentPaths } from '../recent-maps.ts';
import type { Sessions } from '../session/sessions.ts';

type MapCalls = Pick<
  Api,
  | 'startMap'
  | 'recentMaps'
  | 'createMap'
  | 'createSample'
  | 'openMap'
  | 'previewImport'
  | 'openText'
  | 'mapState'
  | 'closeMap'
  | 'rescueMap'
>;

export function mapCalls(
  { library, siblingScope, pools, activities, emit }: Context,
  sessions: Sessions,
  startWith?: string,
): MapCalls {
  const open = async (path: string): Promise<MapState> => (await sessions.open(path)).sync();

  const create = (origin: Origin, label: string, job?: string): Promise<Result<'openMap'>> =>
    activities.run(job, label, async (watch) => {
      const { path, notes } = await pools.chores.run('files.create', { library, origin }, watch);
      return { ...(await open(path)), notes };
    });

  const openMap: Api['openMap'] = async ({ path, options, job }) =>
    isMapFile(path)
      ? { ...(await open(path)), notes: [] }
      : create({ path, options, siblingScope }, `Importing ${basename(path)}`, job);

  const createSample: Api['createSample'] = ({ sample, job }) => create({ sample }, 'Drawing a sample map', job);

  let given = startWith;
  const start = async (job?: string): Promise<MapState> => {
    // The given file is opened once: a reloaded window goes back to where it was, and imports nothing twice.
    const path = given;
    given = undefined;
    if (path !== undefined) return openMap({ path, job });
    if (sessions.latest) return sessions.latest.sync();
    const [last] = recentPaths(library);
    return last === undefined ? createSample({ sample: 'city', job }) : open(last);
  };
  let starting: Promise<MapState> | undefined;

  return {
    startMap: ({ job }) => (starting ??= start(job).finally(() => (starting = undefined))),
    recentMaps: async () => recentPaths(library).flatMap((path) => describeMap(path) ?? []),
    createMap: (origin) => create(origin, 'Making the map', origin.job),
    createSample,
    openMap,
    previewImport: ({ path, options, job }) =>
      activities.run(job, `Reading ${basename(path)}`, (watch) =>
        pools.chores.run('files.preview', { path, options, siblingScope }, watch),
      ),
    openText: (origin) => create(origin, 'Reading the text'),
    mapState: async ({ map }) => sessions.get(map).sync(),
    closeMap: ({ map }) => sessions.close(map),

    async rescueMap({ map }) {
      const stranded = sessions.get(map);
      let path = '';
      await stranded.change(() => {
        path = addToLibrary(library, stranded.map.name, wholeContent(stranded.file));
      });
      // The new file takes the id before anything else can ask for it.
      const [, session] = await Promise.all([sessions.close(map), sessions.open(path, map)]);
      const state = session.sync();
      emit({ kind: 'changed', state, changed: [] });
      return state;
    },
  };
}
