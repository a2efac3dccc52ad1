// What the process that gets killed does to its map, and what the map must then hold at each revision.
import { seededIntegers } from '../../support/service-maps.ts';

export const [WIDTH, HEIGHT] = [600, 290];

export const SOURCE_CELLS = Array.from({ length: WIDTH * HEIGHT }, (_, at) =>
  (at % WIDTH) % 23 < 9 && Math.floor(at / WIDTH) % 17 < 8 ? '@' : '.',
);

export const mapText = (cells: string[]) =>
  `type octile\nheight ${HEIGHT}\nwidth ${WIDTH}\nmap\n` +
  Array.from({ length: HEIGHT }, (_, y) => `${cells.slice(y * WIDTH, (y + 1) * WIDTH).join('')}\n`).join('');

/** The change that leads to `revision`. A gesture paints in three far-apart chunks, so half of one would show. */
export function changeAt(revision: number) {
  if (revision % 40 === 0) return 'import';
  if (revision % 10 === 5) return 'undo';
  const random = seededIntegers(revision * 7919);
  return [0, 256, 512].map((x) => ({
    rect: { x: x + random(40), y: random(250), width: 30 + random(18), height: 20 + random(20) },
    symbol: revision % 2 ? '@' : '.',
  }));
}

export function cellsAt(revision: number): string[] {
  const change = changeAt(revision);
  if (change === 'import') return SOURCE_CELLS.slice();
  if (change === 'undo') return cellsAt(revision - 2);
  const cells = cellsAt(revision - 1);
  for (const { rect, symbol } of change) {
    for (let y = rect.y; y < rect.y + rect.height; y++)
      cells.fill(symbol, y * WIDTH + rect.x, y * WIDTH + rect.x + rect.width);
  }
  return cells;
}
