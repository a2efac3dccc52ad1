import { randomUUID } from 'node:crypto';
import { InputError } from '../../../core/errors.ts';
import type { Grid } from '../../../core/map/grid.ts';
import type { TileAddress } from '../../operations/tiles.ts';
import type { BatchRow, Tile } from '../api.ts';

export interface LayerSource {
  tiles(addresses: readonly TileAddress[]): Promise<Tile[]>;
  readonly reach?: { readonly grid: Grid; readonly maxCost: number; readonly bands: number };
}

/** Results that later calls name by id. The oldest go, since a renderer that was reloaded never releases its own. */
class Shelf<Item> {
  readonly #items = new Map<string, Item>();
  readonly #capacity: number;

  constructor(capacity: number) {
    this.#capacity = capacity;
  }

  add(item: Item): string {
    const id = randomUUID();
    this.#items.set(id, item);
    if (this.#items.size > this.#capacity) this.release(this.#items.keys().next().value!);
    return id;
  }

  get(id: string): Item {
    const item = this.#items.get(id);
    if (!item) throw new InputError('that result is no longer kept: work it out again');
    return item;
  }

  release(id: string): void {
    this.#items.delete(id);
  }
}

export class Findings {
  readonly layers: Shelf<LayerSource> = new Shelf(16);
  readonly batches: Shelf<readonly BatchRow[]> = new Shelf(2);
}
