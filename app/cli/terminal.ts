// Words for people. Results are written by `output.ts`.

/** Names come from files, and must neither break a line nor steer the terminal. */
export function printable(text: string): string {
  return text.trim().replace(/\p{Cc}+/gu, ' ');
}

export function tell(line: string): void {
  process.stderr.write(`${printable(line)}\n`);
}

/** Shows how far `work` has come, where someone is watching. */
export async function withProgress<Result>(
  label: string,
  work: (watch: { progress: (share: number) => void }) => Promise<Result>,
): Promise<Result> {
  let shown = '';
  const show = (line: string): void => {
    if (process.stderr.isTTY && line !== shown) process.stderr.write(`\r\x1b[K${line}`);
    shown = line;
  };
  try {
    return await work({ progress: (share) => show(`${label} ${Math.floor(share * 100)}%`) });
  } finally {
    show('');
  }
}

/** Lines of aligned columns: the first `textColumns` to the left, the rest to the right. */
export function table(rows: readonly (readonly string[])[], textColumns = 1): string[] {
  const cells = rows.map((row) => row.map(printable));
  const widths = cells[0].map((_, column) => cells.reduce((most, row) => Math.max(most, row[column].length), 0));
  const pad = (cell: string, column: number): string =>
    column < textColumns ? cell.padEnd(widths[column]) : cell.padStart(widths[column]);
  return cells.map((row) => `${row.map(pad).join('  ').trimEnd()}\n`);
}

export function secondsSince(start: number): string {
  return `${((performance.now() - start) / 1000).toFixed(2)} s`;
}
