import type { Tile } from '../../../app/service/api.ts';
import { overlaps, type Rect } from '../../../core/map/geometry.ts';
import { cellsOf, keyOf, type Address, type TileImage } from './address.ts';
import { standIn } from './stand-in.ts';

/** 64 kB each, besides those in view. */
const SPARE_TILES = 400;
/** Small enough that a view that has moved on is not kept waiting. */
const TILES_PER_CALL = 16;
const CALLS_AT_ONCE = 2;

interface Entry {
  readonly address: Address;
  image?: TileImage;
  /** Counts the edits that have touched the tile. It is current when `answered` has caught up. */
  edits: number;
  asked: number;
  answered: number;
}

/** The tiles near the view, of one map or layer. An outdated tile stays until its successor arrives. */
export class TileStore {
  /** From the least to the most recently wanted. */
  readonly #entries = new Map<number, Entry>();
  readonly #fetch: (tiles: Address[]) => Promise<Tile[]>;
  readonly #onArrival: () => void;
  #wanted = new Set<Entry>();
  #calls = 0;
  #hasAnswer = false;

  /** `fetch` answers with no tiles when it fails. They are not asked for again until they are invalidated. */
  constructor(fetch: (tiles: Address[]) => Promise<Tile[]>, onArrival: () => void) {
    this.#fetch = fetch;
    this.#onArrival = onArrival;
  }

  /** False until the first tiles have come, or failed to. */
  get hasAnswer(): boolean {
    return this.#hasAnswer;
  }

  /** Fetches those of `addresses` that are missing or outdated, in that order, and forgets tiles long unused. */
  want(addresses: readonly Address[]): void {
    this.#wanted.clear();
    for (const address of addresses) {
      const key = keyOf(address);
      const entry = this.#entries.get(key) ?? { address, edits: 0, asked: -1, answered: -1 };
      this.#entries.delete(key);
      this.#entries.set(key, entry);
      this.#wanted.add(entry);
    }
    for (const key of this.#entries.keys()) {
      if (this.#entries.size <= this.#wanted.size + SPARE_TILES) break;
      this.#entries.delete(key);
    }
    this.#askForMore();
  }

  /** The best picture so far of a wanted tile. */
  image(address: Address): TileImage | undefined {
    const entry = this.#entries.get(keyOf(address));
    if (entry && !entry.image) {
      const texels = standIn(address, (other) => this.#entries.get(keyOf(other))?.image?.texels);
      if (texels !== undefined) entry.image = { texels };
    }
    return entry?.image;
  }

  isCurrent(address: Address): boolean {
    const entry = this.#entries.get(keyOf(address));
    return entry !== undefined && entry.answered === entry.edits;
  }

  /** Marks the tiles that show any of `changed`, or else all tiles, as outdated. */
  invalidate(changed?: readonly Rect[]): void {
    for (const [key, entry] of this.#entries) {
      const cells = cellsOf(entry.address);
      if (changed && !changed.some((rect) => overlaps(rect, cells))) continue;
      // Out of view, the old picture would later flash up as it was before the edit.
      if (this.#wanted.has(entry)) entry.edits++;
      else this.#entries.delete(key);
    }
    this.#askForMore();
  }

  #askForMore(): void {
    while (this.#calls < CALLS_AT_ONCE) {
      const due = [...this.#wanted].filter(({ asked, edits }) => asked < edits);
      if (due.length === 0) return;
      // A coarser tile can take far longer to make, so it must not hold up those of another level.
      void this.#ask(due.filter(({ address }) => address.level === due[0].address.level).slice(0, TILES_PER_CALL));
    }
  }

  async #ask(entries: Entry[]): Promise<void> {
    const edits = entries.map((entry) => (entry.asked = entry.edits));
    this.#calls++;
    const tiles = await this.#fetch(entries.map(({ address }) => address));
    this.#calls--;
    this.#hasAnswer = true;
    entries.forEach((entry, index) => {
      if (edits[index] < entry.answered) return;
      entry.answered = edits[index];
      if (index < tiles.length) entry.image = { texels: tiles[index] };
    });
    this.#onArrival();
    this.#askForMore();
  }
}
