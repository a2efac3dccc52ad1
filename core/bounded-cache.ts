/** Roughly what an entry takes besides its bytes: the key, the array's header and the map's slot. */
const ENTRY_OVERHEAD = 256;

/** Keeps the most recently used values, up to a number of bytes. */
export class BoundedCache<Value extends { readonly byteLength: number }> {
  readonly #budget: number;
  // Two generations stand in for an order of use: when the newer is full, the older is dropped whole.
  #newer = new Map<string, Value>();
  #older = new Map<string, Value>();
  #newerBytes = 0;

  constructor(budget: number) {
    this.#budget = budget;
  }

  get(key: string, make: () => Value): Value {
    return this.find(key) ?? this.keep(key, make());
  }

  find(key: string): Value | undefined {
    const value = this.#newer.get(key);
    const older = value ? undefined : this.#older.get(key);
    return older ? this.keep(key, older) : value;
  }

  keep(key: string, value: Value): Value {
    if (this.#newerBytes > this.#budget / 2) {
      this.#older = this.#newer;
      this.#newer = new Map();
      this.#newerBytes = 0;
    }
    this.#newer.set(key, value);
    this.#newerBytes += value.byteLength + ENTRY_OVERHEAD;
    return value;
  }
}
