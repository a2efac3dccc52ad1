import { CacheTable } from '../store/cache-table.ts';
import { ChunkTable } from '../store/chunk-table.ts';
import { connect, onDatabase, type Connection } from '../store/database.ts';
import { ALREADY_LOADED, unpackMap } from './grid-message.ts';
import type { MapUpdate } from './protocol.ts';
import { ThreadCache } from './thread-cache.ts';
import { Workbench } from './workbench.ts';

/** A worker's side of an open map. It follows the owner's updates, and reads the file on a connection of its own. */
export class Mirror {
  #bench: Workbench | undefined;
  #tables: { readonly db: Connection; readonly chunks: ChunkTable; readonly cache: CacheTable } | undefined;

  follow({ path, map, ...entries }: MapUpdate): Workbench {
    const load = (digest: string): Uint8Array => (this.#tables?.chunks.load ?? ALREADY_LOADED)(digest);
    const next = map ? unpackMap(map, load, this.#bench?.map) : this.#bench!.map;
    const bench = (this.#bench ??= new Workbench(next, new ThreadCache(() => this.#tables?.cache, true)));
    bench.map = next;
    bench.cache.follow(entries);
    // Last, since it can fail, and the owner will not send this update again.
    if (path) this.#tables ??= onDatabase(path, () => openTables(path));
    return bench;
  }

  close(): void {
    this.#tables?.db.close();
  }
}

function openTables(path: string): { db: Connection; chunks: ChunkTable; cache: CacheTable } {
  const db = connect(path, 'read');
  return { db, chunks: new ChunkTable(db), cache: new CacheTable(db) };
}
