export type SortKey = number | string | null;

/** Indices into `rows`. Equal rows keep their order, and rows without a key come last in both directions. */
export function sortedOrder<Row>(
  rows: readonly Row[],
  keyOf: ((row: Row, index: number) => SortKey) | undefined,
  descending: boolean,
): number[] {
  const order = Array.from(rows.keys());
  if (!keyOf) return order;
  const keys = rows.map(keyOf);
  const sign = descending ? -1 : 1;
  return order.sort((first, second) => {
    const a = keys[first];
    const b = keys[second];
    if (a === b) return 0;
    if (a === null || b === null) return a === null ? 1 : -1;
    return a < b ? -sign : sign;
  });
}
