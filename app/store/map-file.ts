import { InputError } from '../../core/errors.ts';
import type { GridMap } from '../../core/map/grid-map.ts';
import type { Version } from '../service/api.ts';
import { CacheTable } from './cache-table.ts';
import { CurrentMap, type Head, type PackedChunks } from './current-map.ts';
import {
  checkHeader,
  checkTables,
  connect,
  DamageError,
  dataVersionOf,
  onDatabase,
  primaryCode,
  type Connection,
} from './database.ts';
import { FileStatus } from './file-status.ts';
import { History, type Direction } from './history.ts';
import { applyPatch, changesNothing, patchBetween, type Patch } from './patch.ts';
import { digestsIn } from './runs.ts';
import { paintedChunks, shareGrid } from './shared-chunks.ts';
import { Versions } from './versions.ts';

const DISK_FAULTS = ['SQLITE_FULL', 'SQLITE_IOERR', 'SQLITE_READONLY', 'SQLITE_CANTOPEN'];

interface CommitOptions {
  /** Keeps the map as it was, as an automatic version of this name. */
  readonly versionFirst?: string;
  readonly packed?: PackedChunks;
}

/**
 * An open `.gridway` file. Each change is one transaction, on disk when its method returns, and starts from what the
 * file holds at that moment, so several programs can edit one file without losing each other's work.
 */
export class MapFile {
  readonly path: string;
  readonly access: 'read' | 'write';
  readonly status: FileStatus;
  readonly cache: CacheTable;
  readonly #db: Connection;
  readonly #current: CurrentMap;
  readonly #history: History;
  readonly #versions: Versions;
  #head: Head;
  #dataVersion: number;
  /** Why the last write failed, where the disk was at fault. */
  #diskFault: string | null = null;
  /** Steps or versions were dropped, which may have left chunks that nothing uses. */
  #littered = false;

  constructor(path: string, access: 'read' | 'write') {
    checkHeader(path);
    const db = onDatabase(path, () => connect(path, access));
    this.path = path;
    this.#db = db;
    this.access = access;
    try {
      this.status = new FileStatus(path);
      this.read(checkTables);
      this.cache = this.read(() => new CacheTable(db));
      this.#current = this.read(() => new CurrentMap(db));
      this.#history = this.read(() => new History(db));
      this.#versions = new Versions(db);
      [this.#head, this.#dataVersion] = this.read(() => [this.#current.read(), dataVersionOf(db)] as const);
    } catch (error) {
      db.close();
      throw error;
    }
  }

  get map(): GridMap {
    return this.#head.map;
  }

  get revision(): number {
    return this.#head.revision;
  }

  get loadChunk(): (digest: string) => Uint8Array {
    return this.#current.chunks.load;
  }

  /** Why changes cannot be saved, if they cannot. */
  get unwritable(): string | null {
    return this.#obstacle() ?? this.#diskFault;
  }

  /** Takes in what other programs have saved. */
  refresh(): void {
    this.read(() => this.#catchUp());
  }

  /** The label of the step that `travel` would take. */
  nextStep(direction: Direction): string | null {
    return this.read(() => this.#history.label(this.#stepFor(direction)));
  }

  /** One step of history, unless `change` changes nothing. */
  commit(label: string, change: (map: GridMap) => GridMap, { versionFirst, packed }: CommitOptions = {}): void {
    this.#head = this.write(() => {
      const before = this.map;
      const changed = change(before);
      const map = { ...changed, grid: shareGrid(changed.grid) };
      const redo = patchBetween(before, map);
      if (changesNothing(redo)) return this.#head;
      const head = { map, revision: this.revision + 1, step: this.#head.step + 1 };
      if (versionFirst) this.#versions.add(before, versionFirst, true);
      this.#current.write(head, redo, before, packed);
      const replaced = this.#history.record(head.step, label, { redo, undo: patchBetween(map, before) });
      this.#littered ||= replaced || versionFirst !== undefined;
      if (this.#history.trim(head.step)) this.#collectChunks(head);
      return head;
    });
  }

  /** Does nothing at either end of the history. */
  travel(direction: Direction): void {
    this.#head = this.write(() => {
      const step = this.#stepFor(direction);
      const patch = this.#history.patch(step, direction);
      if (!patch) return this.#head;
      const map = applyPatch(this.map, patch, this.loadChunk);
      const head = { map, revision: this.revision + 1, step: direction === 'undo' ? step - 1 : step };
      this.#current.write(head, patch, this.map);
      return head;
    });
  }

  versions(): Version[] {
    return this.read(() => this.#versions.list());
  }

  saveVersion(name: string): Version {
    return this.write(() => this.#versions.add(this.map, name, false));
  }

  versionMap(id: number): GridMap {
    return this.read(() => applyPatch(this.map, this.#versions.content(id), this.loadChunk));
  }

  deleteVersion(id: number): void {
    this.write(() => this.#versions.remove(id));
    this.#littered = true;
  }

  /** Runs `work` on one steady view of the file. */
  read<Result>(work: (db: Connection) => Result): Result {
    return onDatabase(this.path, () => this.#db.transaction(work)(this.#db));
  }

  /** Runs `work` as one transaction, with `map` up to date. */
  write<Result>(work: (db: Connection) => Result): Result {
    const obstacle = this.#obstacle();
    if (obstacle) throw new InputError(obstacle);
    const transaction = this.#db.transaction(() => {
      this.#catchUp();
      return work(this.#db);
    });
    try {
      const result = onDatabase(this.path, () => transaction.immediate());
      this.#diskFault = null;
      return result;
    } catch (error) {
      if (error instanceof InputError && DISK_FAULTS.includes(primaryCode(error.cause)))
        this.#diskFault = error.message;
      throw error;
    }
  }

  close(): void {
    if (!this.#db.open) return;
    try {
      if (this.#littered) this.write(() => this.#collectChunks(this.#head));
      if (!this.unwritable) onDatabase(this.path, () => this.#db.exec('PRAGMA incremental_vacuum'));
    } catch (error) {
      // Tidying can wait for another day: everything is saved.
      if (!(error instanceof InputError)) throw error;
    } finally {
      this.#db.close();
    }
  }

  #obstacle(): string | null {
    const obstacle = this.access === 'read' ? 'the file is open for reading only' : this.status.obstacle;
    return obstacle && `${this.path}: ${obstacle}; save a copy to keep working`;
  }

  #stepFor(direction: Direction): number {
    return this.#head.step + (direction === 'undo' ? 0 : 1);
  }

  #catchUp(): void {
    const dataVersion = dataVersionOf(this.#db);
    if (dataVersion === this.#dataVersion) return;
    const found = this.#current.read(this.map);
    const same = changesNothing(patchBetween(this.map, found.map));
    // The revision never falls, not even when a backup is copied over the open file.
    const revision = Math.max(found.revision, this.revision + Number(!same || found.step !== this.#head.step));
    this.#head = { map: same ? this.map : found.map, revision, step: found.step };
    this.#dataVersion = dataVersion;
  }

  #collectChunks({ map, step }: Head): void {
    const used = new Set(paintedChunks(map.grid).keys());
    const keep = ({ runs }: Patch): void => digestsIn(runs).forEach((digest) => used.add(digest));
    try {
      for (const patch of this.#history.reachablePatches(step)) keep(patch);
      for (const { id } of this.#versions.list()) keep(this.#versions.content(id));
    } catch (error) {
      // There is no telling what a damaged step needs, and it must not stand in the way of an edit.
      if (error instanceof DamageError) return;
      throw error;
    }
    this.#current.chunks.keepOnly(used);
  }
}
