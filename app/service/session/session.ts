import { InputError } from '../../../core/errors.ts';
import type { GridMap } from '../../../core/map/grid-map.ts';
import type { MapFile } from '../../store/map-file.ts';
import { TerrainTiles } from '../../store/terrain-tiles.ts';
import { sameGround } from '../../workers/sameness.ts';
import { SharedMap, type Crew } from '../../workers/shared-map.ts';
import type { MapState } from '../api.ts';
import type { Context, Lane } from '../context.ts';
import { Upkeep } from './upkeep.ts';
import { changedArea } from './changed-area.ts';
import { Findings } from './findings.ts';
import { RouteShapes } from './route-shapes.ts';

/** How often the file is checked for other programs' edits, and for being moved or deleted. */
const WATCH_INTERVAL_MS = 500;
/** Up to 1024 by 1024 cells, going over the whole map is quicker than handing it to a worker. */
const SMALL_MAP_CHUNKS = 16;

/** One open map. */
export class Session {
  readonly id: string;
  readonly file: MapFile;
  readonly shared: SharedMap;
  readonly tiles: TerrainTiles;
  readonly shapes: RouteShapes;
  readonly upkeep: Upkeep;
  readonly findings: Findings = new Findings();
  readonly #context: Context;
  readonly #watcher: NodeJS.Timeout;
  /** What listeners were last told. */
  #announced: { readonly map: GridMap; readonly state: MapState };
  #lastFault = '';
  #changes: Promise<unknown> = Promise.resolve();

  constructor(id: string, file: MapFile, context: Context) {
    this.id = id;
    this.file = file;
    this.#context = context;
    this.#announced = { map: file.map, state: this.#describe() };
    this.shared = new SharedMap(file, false);
    this.tiles = new TerrainTiles(
      (key) => file.cache.get(key),
      (entry) => this.shared.cache.take([entry]),
    );
    this.shapes = new RouteShapes(file);
    this.upkeep = new Upkeep(this, context);
    this.#watcher = setInterval(() => this.#watch(), WATCH_INTERVAL_MS);
  }

  get map(): GridMap {
    return this.file.map;
  }

  get small(): boolean {
    return this.map.grid.chunks.length <= SMALL_MAP_CHUNKS;
  }

  /** Threads for the map as it is now. Later edits do not reach them. */
  crew(lane: Lane, map: GridMap = this.map): Crew {
    return this.shared.crew(map, this.#context.pools[lane]);
  }

  /** Takes in what has happened to the file, and tells listeners of any change. */
  sync(): MapState {
    this.file.refresh();
    const { map, state } = this.#announced;
    if (state.revision === this.file.revision && state.unwritable === this.file.unwritable) return state;
    this.#announced = { map: this.map, state: this.#describe() };
    if (!sameGround(map, this.map)) this.upkeep.groundChanged();
    this.#context.emit({
      kind: 'changed',
      state: this.#announced.state,
      changed: changedArea(map.grid, this.map.grid),
    });
    return this.#announced.state;
  }

  /** Changes take their turn, so that they land in the order of their calls even when a worker makes one. */
  change(work: () => void | Promise<void>): Promise<MapState> {
    const changed = this.#changes.then(async () => {
      try {
        await work();
      } catch (error) {
        this.#watch();
        throw error;
      }
      return this.sync();
    });
    this.#changes = changed.catch(() => {});
    return changed;
  }

  async close(): Promise<void> {
    await this.#changes;
    clearInterval(this.#watcher);
    try {
      await this.upkeep.close();
      this.shapes.save();
      await this.shared.close();
    } finally {
      for (const pool of Object.values(this.#context.pools)) pool.forget(this.shared.id);
      this.file.close();
    }
  }

  #describe(): MapState {
    const { file } = this;
    const { grid, ...details } = file.map;
    return {
      ...details,
      width: grid.width,
      height: grid.height,
      id: this.id,
      path: file.path,
      revision: file.revision,
      undo: file.nextStep('undo'),
      redo: file.nextStep('redo'),
      unwritable: file.unwritable,
    };
  }

  #watch(): void {
    try {
      this.sync();
      this.#lastFault = '';
    } catch (error) {
      const message = error instanceof InputError ? error.message : String(error);
      if (message !== this.#lastFault) this.#context.emit({ kind: 'fault', message });
      this.#lastFault = message;
    }
  }
}
