import type { BlockTree } from '../hierarchy/block-tree.ts';
import { ENTRANCE_LANDMARKS, EntranceLandmarks } from '../hierarchy/entrance-landmarks.ts';
import type { Hierarchy } from '../hierarchy/hierarchy.ts';
import { searchLevelOf } from '../hierarchy/abstract-router.ts';
import { CHUNK_LEVEL } from '../hierarchy/levels.ts';
import type { Regions } from '../hierarchy/regions.ts';
import { chunkName } from '../map/chunk.ts';
import { digestOfText } from '../map/digest.ts';
import { CellLandmarks } from '../search/cell-landmarks.ts';
import type { CellSearch } from '../search/cell-search.ts';
import { BudgetError } from '../search/budget.ts';
import { SearchWatch } from '../search/watch.ts';
import type { Task } from '../task.ts';
import { chooseLandmarkSites } from './landmark-sites.ts';

export type AidKind = 'exact-aid' | 'hpa-landmarks';

/** On fewer chunks, the abstract search is over at once anyway. */
const MIN_CHUNKS_FOR_HPA = 16;

/** The landmarks, which depend on the whole map. Searches are right without them, and faster with them. */
export class Aids {
  readonly #hierarchy: Hierarchy;
  readonly #tree: BlockTree;
  readonly #regions: Regions;
  readonly #search: CellSearch;
  #cells: CellLandmarks | undefined;
  #entrances: EntranceLandmarks | undefined;
  #entrancesAreCurrent = false;
  #mapKey: string | undefined;

  constructor(hierarchy: Hierarchy, regions: Regions, search: CellSearch) {
    this.#search = search;
    this.#hierarchy = hierarchy;
    this.#tree = hierarchy.tree;
    this.#regions = regions;
  }

  /** Another thread may have built them since the last look. */
  cellLandmarks(): CellLandmarks | undefined {
    const bytes = this.#cells ? undefined : this.#stored('exact-aid');
    if (bytes) this.#cells = new CellLandmarks(this.#tree.field.grid, bytes);
    return this.#cells;
  }

  entranceLandmarks(): EntranceLandmarks | undefined {
    const bytes = this.#entrancesAreCurrent ? undefined : this.#stored('hpa-landmarks');
    if (bytes) this.#adoptEntrances(new EntranceLandmarks(this.#tree.field.grid.columns, bytes));
    return this.#entrances;
  }

  isWanted(kind: AidKind): boolean {
    if (!this.#suits(kind)) return false;
    // Only reading a stored one tells whether it is whole.
    return kind === 'exact-aid' ? !this.cellLandmarks() : !(this.entranceLandmarks() && this.#entrancesAreCurrent);
  }

  build(kind: AidKind, task: Task): void {
    if (!this.isWanted(kind)) return;
    const { grid } = this.#tree.field;
    const count =
      kind === 'exact-aid' ? CellLandmarks.countFor(grid, this.#tree.field.rules.neighbours) : ENTRANCE_LANDMARKS;
    const sites = chooseLandmarkSites(grid, this.#regions, count, task);
    if (sites.length === 0) return;
    try {
      const built =
        kind === 'exact-aid'
          ? (this.#cells = CellLandmarks.build(grid, sites, this.#search, new SearchWatch(task)))
          : this.#adoptEntrances(EntranceLandmarks.build(this.#hierarchy, sites, new SearchWatch(task)));
      this.#tree.cache?.put(this.#nameOf(kind), built.bytes);
    } catch (error) {
      if (!(error instanceof BudgetError)) throw error;
    }
  }

  /** Landmarks stay true bounds as long as no cell has become cheaper. */
  noteEdit(chunks: Iterable<number>, mayBeCheaper: boolean): void {
    this.#mapKey = undefined;
    this.#entrancesAreCurrent = false;
    if (mayBeCheaper) this.#cells = this.#entrances = undefined;
    this.#entrances?.forgetChunks(chunks);
  }

  #adoptEntrances(landmarks: EntranceLandmarks): EntranceLandmarks {
    this.#entrancesAreCurrent = true;
    return (this.#entrances = landmarks);
  }

  #suits(kind: AidKind): boolean {
    const { grid } = this.#tree.field;
    if (kind === 'exact-aid') return CellLandmarks.countFor(grid, this.#tree.field.rules.neighbours) > 0;
    return grid.chunks.length >= MIN_CHUNKS_FOR_HPA && searchLevelOf(this.#hierarchy) === CHUNK_LEVEL;
  }

  #stored(kind: AidKind): Uint8Array | undefined {
    const { cache, clock } = this.#tree;
    if (!cache || !this.#suits(kind)) return undefined;
    const started = performance.now();
    const bytes = cache.get(this.#nameOf(kind));
    // Every query asks; only one that finds them has loaded anything.
    if (bytes) clock.ms += performance.now() - started;
    return bytes;
  }

  #nameOf(kind: AidKind): string {
    const { grid, gradesKey } = this.#tree.field;
    this.#mapKey ??= digestOfText([this.#tree.rulesKey, grid.width, grid.height, ...grid.chunks.map(chunkName)].join());
    return `aid:${kind}:${gradesKey}:${this.#mapKey}`;
  }
}
