import type { Point } from '../map/geometry.ts';
import type { Watch } from '../search/watch.ts';
import type { Hierarchy } from './hierarchy.ts';
import { CHUNK_LEVEL, type Square } from './levels.ts';
import { costsToChunkEntrances } from './page-ends.ts';

export const ENTRANCE_LANDMARKS = 12;

/**
 * The cost from a few landmarks to every entrance of every chunk: the abstract search's heuristic.
 *
 *     where each chunk's costs start | for each entrance, its cost from each landmark
 */
export class EntranceLandmarks {
  readonly bytes: Uint8Array;
  readonly costs: Float32Array;
  readonly #starts: Int32Array;
  readonly #columns: number;
  /** Chunks edited since, whose entrances may have moved. */
  readonly #changed = new Set<number>();

  constructor(columns: number, bytes: Uint8Array) {
    this.bytes = bytes;
    this.#columns = columns;
    this.#starts = new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length / 4);
    this.costs = new Float32Array(bytes.buffer, bytes.byteOffset, bytes.length / 4);
  }

  static build(hierarchy: Hierarchy, sites: readonly Point[], watch: Watch): EntranceLandmarks {
    const { columns, chunks } = hierarchy.tree.field.grid;
    const search = hierarchy.newSearch();
    const starts = [chunks.length];
    for (const index of chunks.keys()) {
      const { count } = hierarchy.clusterAt(CHUNK_LEVEL, index % columns, Math.floor(index / columns))!;
      starts.push(starts[index] + ENTRANCE_LANDMARKS * count);
    }
    const words = new Int32Array(starts.pop()!);
    words.set(starts);
    const landmarks = new EntranceLandmarks(columns, new Uint8Array(words.buffer));
    landmarks.costs.fill(Infinity, chunks.length);
    for (const [landmark, site] of sites.entries()) {
      const costs = costsToChunkEntrances(hierarchy, search, site, watch);
      search.begin(() => CHUNK_LEVEL);
      search.startAmid(search.place(site[0], site[1])!, costs);
      search.run(watch);
      for (const placed of search.placed) {
        const start = landmarks.startOf(placed) + landmark;
        for (let entrance = 0; entrance < placed.cluster.count; entrance++) {
          landmarks.costs[start + ENTRANCE_LANDMARKS * entrance] = search.costAt(placed, entrance);
        }
      }
      watch.task.progress((landmark + 1) / sites.length);
    }
    return landmarks;
  }

  forgetChunks(chunks: readonly number[]): void {
    for (const chunk of chunks) this.#changed.add(chunk);
  }

  /** Where the costs of a chunk's entrances start; -1 if there are none to trust. */
  startOf({ level, column, row }: Square): number {
    const chunk = row * this.#columns + column;
    return level !== CHUNK_LEVEL || (this.#changed.size > 0 && this.#changed.has(chunk)) ? -1 : this.#starts[chunk];
  }

  /** The cost from each landmark to a cell, given that cell's cost to each entrance of its chunk. */
  costsTo(chunk: Square, entranceCosts: readonly number[]): Float64Array | undefined {
    const start = this.startOf(chunk);
    if (start < 0) return undefined;
    return Float64Array.from({ length: ENTRANCE_LANDMARKS }, (_, landmark) =>
      Math.min(
        ...entranceCosts.map((cost, entrance) => cost + this.costs[start + ENTRANCE_LANDMARKS * entrance + landmark]),
      ),
    );
  }
}
