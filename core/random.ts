/** 32 well-mixed bits from 32 (MurmurHash3's finaliser). */
export function scramble(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return (twice ^ (twice >>> 16)) >>> 0;
}

/** Repeatable random numbers. Each list of keys, such as a seed and a position, starts its own sequence. */
export class Random {
  #state: number;

  constructor(...keys: number[]) {
    this.#state = keys.reduce((state, key) => scramble(scramble(state ^ key) + Math.floor(key / 2 ** 32)), 1);
  }

  /** From `low` up to, but not including, `high`. */
  between(low: number, high: number): number {
    this.#state = (this.#state + 0x9e3779b9) | 0;
    return low + (scramble(this.#state) / 2 ** 32) * (high - low);
  }

  /** A whole number from 0 up to, but not including, `count`. */
  below(count: number): number {
    return Math.floor(this.between(0, count));
  }

  chance(probability: number): boolean {
    return this.between(0, 1) < probability;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)];
  }
}

/** Numbers in [0, 1), the same for the same seed on every machine. */
export function seededRandom(seed: number): () => number {
  const random = new Random(seed);
  return () => random.between(0, 1);
}
