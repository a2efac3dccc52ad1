/** A `ref` for the chosen row of a list: as the choice moves, the list scrolls to it. */
export function reveal(row: Element | null): void {
  // A row that is mounted with its list has no layout yet.
  if (row) requestAnimationFrame(() => row.scrollIntoView({ block: 'nearest' }));
}
