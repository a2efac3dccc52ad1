import type { Point } from '../map/geometry.ts';
import type { SearchWatch } from '../search/watch.ts';
import type { Estimator, Placed } from './abstract-search.ts';
import type { Hierarchy } from './hierarchy.ts';
import { CHUNK_LEVEL, type Square } from './levels.ts';
import { leaveChunk, leavePage } from './page-ends.ts';

export const ENTRANCE_LANDMARKS = 20;

/**
 * The cost from a few landmarks to every entrance of every chunk: the abstract search's heuristic.
 *
 *     where each chunk's costs start | for each entrance, its cost from each landmark
 */
export class EntranceLandmarks {
  readonly bytes: Uint8Array;
  readonly #costs: Float32Array;
  readonly #starts: Int32Array;
  readonly #columns: number;
  /** Chunks edited since, whose entrances may have moved. */
  readonly #changed = new Set<number>();

  constructor(columns: number, bytes: Uint8Array) {
    this.bytes = bytes;
    this.#columns = columns;
    this.#starts = new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length / 4);
    this.#costs = new Float32Array(bytes.buffer, bytes.byteOffset, bytes.length / 4);
  }

  static build(hierarchy: Hierarchy, sites: readonly Point[], watch: SearchWatch): EntranceLandmarks {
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
    landmarks.#costs.fill(Infinity, chunks.length);
    for (const [landmark, site] of sites.entries()) {
      const costs = leaveChunk(hierarchy, search, site, leavePage(hierarchy, site).costs, watch);
      search.begin(() => CHUNK_LEVEL);
      search.startAmid(search.place(site[0], site[1])!, costs);
      search.run(watch);
      for (const placed of search.placed) {
        const start = landmarks.#startOf(placed) + landmark;
        for (let entrance = 0; entrance < placed.cluster.count; entrance++) {
          landmarks.#costs[start + ENTRANCE_LANDMARKS * entrance] = search.costAt(placed, entrance);
        }
      }
      watch.task.progress((landmark + 1) / sites.length);
    }
    return landmarks;
  }

  forgetChunks(chunks: Iterable<number>): void {
    for (const chunk of chunks) this.#changed.add(chunk);
  }

  /**
   * Raises estimates to what the landmarks prove of the way to a goal, given the goal's chunk and its cost to each of
   * that chunk's entrances. Undefined if that chunk has been edited.
   */
  towards(chunk: Square, goalCosts: Float32Array): Estimator | undefined {
    const costs = this.#costs;
    const goalStart = this.#startOf(chunk);
    if (goalStart < 0) return undefined;
    const toGoal = new Float64Array(ENTRANCE_LANDMARKS).fill(Infinity);
    for (let at = 0; at < ENTRANCE_LANDMARKS * goalCosts.length; at++) {
      const landmark = at % ENTRANCE_LANDMARKS;
      toGoal[landmark] = Math.min(toGoal[landmark], costs[goalStart + at] + goalCosts[(at / ENTRANCE_LANDMARKS) | 0]);
    }
    return (placed, estimates) => {
      const start = this.#startOf(placed);
      if (start >= 0) raise(estimates, placed, costs, start, toGoal);
    };
  }

  /** Where the costs of a chunk's entrances start; -1 if there are none to trust. */
  #startOf({ level, column, row }: Square): number {
    const chunk = row * this.#columns + column;
    return level !== CHUNK_LEVEL || this.#changed.has(chunk) ? -1 : this.#starts[chunk];
  }
}

function raise(
  estimates: Float64Array,
  { firstNode, cluster }: Placed,
  costs: Float32Array,
  start: number,
  toGoal: Float64Array,
): void {
  for (let node = firstNode, at = start; node < firstNode + cluster.count; node++) {
    let bound = estimates[node];
    for (let landmark = 0; landmark < ENTRANCE_LANDMARKS; landmark++, at++) {
      // A landmark that reaches neither cell, or only one, gives no finite gap.
      const gap = Math.abs(costs[at] - toGoal[landmark]);
      if (gap > bound && gap < Infinity) bound = gap;
    }
    estimates[node] = bound;
  }
}
