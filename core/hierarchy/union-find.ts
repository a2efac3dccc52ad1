/** Sets of the numbers below a count. A set's root is its least member. */
export class UnionFind {
  readonly #parents: Int32Array;

  constructor(count: number) {
    this.#parents = new Int32Array(count);
    for (let member = 0; member < count; member++) this.#parents[member] = member;
  }

  root(member: number): number {
    const parents = this.#parents;
    while (parents[member] !== member) member = parents[member] = parents[parents[member]];
    return member;
  }

  join(a: number, b: number): void {
    const rootA = this.root(a);
    const rootB = this.root(b);
    this.#parents[Math.max(rootA, rootB)] = Math.min(rootA, rootB);
  }

  /** Numbers the sets from 0: first those of the members in `first`, in that order, then the rest. */
  number(first: Int32Array): { labels: Int32Array; firstCount: number; total: number } {
    const labels = new Int32Array(this.#parents.length).fill(-1);
    let count = 0;
    for (const member of first) if (member >= 0 && labels[this.root(member)] < 0) labels[this.root(member)] = count++;
    const firstCount = count;
    for (let member = 0; member < labels.length; member++) {
      const root = this.root(member);
      labels[member] = labels[root] < 0 ? (labels[root] = count++) : labels[root];
    }
    return { labels, firstCount, total: count };
  }
}
