import { CHUNK_SIZE } from '../map/chunk.ts';
import { PAGE_SIZE } from '../search/layout.ts';
import { Cluster } from './cluster.ts';

export const PAGES_ACROSS = CHUNK_SIZE / PAGE_SIZE;
export const PAGES_PER_CHUNK = PAGES_ACROSS ** 2;

const DIGEST_BYTES = 32;
const TABLE_WORDS = PAGES_PER_CHUNK * (1 + DIGEST_BYTES / 4);

/** The clusters of a chunk's pages as one cache entry: where each starts, the digest of its cells, then the clusters. */
export class PagePack {
  readonly bytes: Uint8Array;
  readonly #words: Int32Array;
  readonly #floats: Float32Array;
  readonly #clusters = Array<Cluster | undefined>(PAGES_PER_CHUNK).fill(undefined);

  constructor(bytes: Uint8Array) {
    this.bytes = bytes;
    this.#words = new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length / 4);
    this.#floats = new Float32Array(bytes.buffer, bytes.byteOffset, bytes.length / 4);
  }

  /** Pages go row by row. Equal ones are stored once. */
  static encode(digests: readonly string[], clusters: ReadonlyMap<string, Cluster>): PagePack {
    const starts = new Map<string, number>();
    let length = 4 * TABLE_WORDS;
    for (const digest of new Set(digests)) {
      starts.set(digest, length);
      length += clusters.get(digest)!.bytes.length;
    }
    const bytes = new Uint8Array(length);
    new Int32Array(bytes.buffer).set(digests.map((digest) => starts.get(digest)! / 4));
    new TextEncoder().encodeInto(digests.join(''), bytes.subarray(4 * PAGES_PER_CHUNK));
    for (const [digest, start] of starts) bytes.set(clusters.get(digest)!.bytes, start);
    return new PagePack(bytes);
  }

  get byteLength(): number {
    return this.bytes.length;
  }

  cluster(page: number): Cluster {
    return (this.#clusters[page] ??= new Cluster(this.#words, this.#floats, this.#words[page]));
  }

  digest(page: number): string {
    const start = 4 * PAGES_PER_CHUNK + page * DIGEST_BYTES;
    return String.fromCharCode(...this.bytes.subarray(start, start + DIGEST_BYTES));
  }
}
