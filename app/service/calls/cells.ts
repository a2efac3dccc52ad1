// Looking at a map's cells.
import { copyClip } from '../../../core/edit/clip.ts';
import { InputError } from '../../../core/errors.ts';
import { contains } from '../../../core/map/geometry.ts';
import { makeTiles } from '../../operations/tiles.ts';
import type { Api } from '../api.ts';
import type { Context } from '../context.ts';
import type { Sessions } from '../session/sessions.ts';

type CellCalls = Pick<Api, 'copy' | 'clipFromText' | 'tiles' | 'terrainAt' | 'countTerrains'>;

export function cellCalls({ pools }: Context, sessions: Sessions): CellCalls {
  return {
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
  };
}
