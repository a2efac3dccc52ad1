import { BoundedCache } from '../bounded-cache.ts';
import { digestOf } from '../map/digest.ts';
import type { Point } from '../map/geometry.ts';
import { outlineOf } from '../search/sweep/outline.ts';
import { Sweep } from '../search/sweep/sweep.ts';
import { UNWATCHED, type Task } from '../task.ts';
import { AbstractSearch } from './abstract-search.ts';
import type { Block, BlockTree } from './block-tree.ts';
import { Cluster, type Entrance } from './cluster.ts';
import { findEntrances, FRAME } from './entrances.ts';
import { joinClusters, type Child } from './join.ts';
import { childrenOf, CHUNK_LEVEL, PAGE_LEVEL, rectOf, type Square } from './levels.ts';
import { PagePack, PAGES_ACROSS, PAGES_PER_CHUNK } from './page-pack.ts';

/** About a city 10,000 cells a side. */
const KEPT_PACK_BYTES = 160 * 2 ** 20;

/** The clusters of every level, built from the level below when first needed, or taken from the cache. */
export class Hierarchy {
  readonly tree: BlockTree;
  readonly counts: { built: number; loaded: number };
  /** Whatever asks for clusters lends its task, so that building them can be cancelled. */
  task: Task = UNWATCHED;
  readonly #sweep: Sweep;
  readonly #packs = new BoundedCache<PagePack>(KEPT_PACK_BYTES);
  readonly #frame = new Uint16Array(FRAME * FRAME);

  constructor(tree: BlockTree, counts: { built: number; loaded: number }) {
    this.tree = tree;
    this.#sweep = new Sweep(tree.field);
    this.counts = counts;
  }

  /** Null for a square that has to be searched at a lower level. */
  clusterAt(level: number, column: number, row: number): Cluster | null {
    if (level === PAGE_LEVEL) {
      const pack = this.#packOf(Math.floor(column / PAGES_ACROSS), Math.floor(row / PAGES_ACROSS));
      return pack.cluster((row % PAGES_ACROSS) * PAGES_ACROSS + (column % PAGES_ACROSS));
    }
    const block = this.tree.blockAt(level, column, row);
    if (block.cluster === undefined) block.cluster = this.#loadOrJoin(block, { level, column, row });
    return block.cluster;
  }

  /** Ready to search one page, until the next cluster is built. */
  sweepOf(page: Square): Sweep {
    this.#sweep.sheets.clear();
    this.#sweep.sheets.add(outlineOf(rectOf(page)));
    return this.#sweep;
  }

  newSearch(): AbstractSearch {
    return new AbstractSearch((level, column, row) => this.clusterAt(level, column, row)!);
  }

  /** Whether all that is prepared for a chunk is at hand. */
  isReady({ key, cluster }: Block): boolean {
    const { cache } = this.tree;
    return cache ? ['pages', 'cluster', 'regions'].every((name) => cache.has(`${name}:${key}`)) : cluster !== undefined;
  }

  #packOf(column: number, row: number): PagePack {
    const { key } = this.tree.blockAt(CHUNK_LEVEL, column, row);
    return this.#packs.find(key) ?? this.#loadOrBuild(key, { level: CHUNK_LEVEL, column, row });
  }

  #loadOrBuild(key: string, chunk: Square): PagePack {
    return this.tree.clock.time(() => this.#knownPack(key) ?? this.#packs.keep(key, this.#buildPack(key, chunk)));
  }

  #knownPack(key: string): PagePack | undefined {
    const kept = this.#packs.find(key);
    const bytes = kept ? undefined : this.tree.cache?.get(`pages:${key}`);
    if (!bytes) return kept;
    this.counts.loaded += PAGES_PER_CHUNK;
    return this.#packs.keep(key, new PagePack(bytes));
  }

  #buildPack(key: string, chunk: Square): PagePack {
    const { field, cache } = this.tree;
    const clusters = new Map<string, Cluster>();
    const formerKey = this.tree.formerKeyOf(chunk.row * field.grid.columns + chunk.column);
    const former = formerKey === undefined ? undefined : this.#knownPack(formerKey);
    for (let page = 0; former && page < PAGES_PER_CHUNK; page++)
      clusters.set(former.digest(page), former.cluster(page));

    const digests = childrenOf(chunk).map((page) => {
      const { x, y } = rectOf(page);
      field.readGrades({ x: x - 1, y: y - 1, width: FRAME, height: FRAME }, this.#frame);
      const digest = digestOf(this.#frame);
      if (!clusters.has(digest)) clusters.set(digest, this.#buildPage(page, findEntrances(field, this.#frame)));
      return digest;
    });
    const pack = PagePack.encode(digests, clusters);
    cache?.put(`pages:${key}`, pack.bytes);
    return pack;
  }

  #buildPage(page: Square, entrances: readonly Entrance[]): Cluster {
    this.task.checkpoint();
    this.counts.built++;
    const { x: left, y: top } = rectOf(page);
    const cells = entrances.map(({ x, y }): Point => [left + x, top + y]);
    const count = cells.length;
    const costs = new Float32Array(count * count);
    const paths: Point[][] = [];
    if (count > 1) this.sweepOf(page);
    for (let a = 0; a < count - 1; a++) {
      const search = this.#sweep.from(cells[a]);
      for (let b = a + 1; b < count; b++) {
        const cost = search.sheets.costTo(cells[b]);
        costs[a * count + b] = costs[b * count + a] = cost;
        paths.push(cost < Infinity ? search.pathTo(cells[b]) : []);
      }
    }
    return Cluster.encode(entrances, costs, paths);
  }

  #loadOrJoin({ key }: Block, square: Square): Cluster | null {
    this.task.checkpoint();
    return this.tree.clock.time(() => {
      const bytes = this.tree.cache?.get(`cluster:${key}`);
      if (bytes) return bytes.length > 0 ? Cluster.fromBytes(bytes) : null;
      const cluster = this.#join(square);
      this.tree.cache?.put(`cluster:${key}`, cluster?.bytes ?? new Uint8Array());
      return cluster;
    });
  }

  #join(square: Square): Cluster | null {
    const children: Child[] = [];
    for (const child of childrenOf(square).filter((each) => this.tree.isOnMap(each))) {
      const cluster = this.clusterAt(child.level, child.column, child.row);
      if (!cluster) return null;
      children.push({ square: child, cluster });
    }
    return joinClusters(square, children, this.task);
  }
}
