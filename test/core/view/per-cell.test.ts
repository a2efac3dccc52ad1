import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { TilePyramid, TOP_LEVEL } from '../../../core/view/pyramid.ts';
import { openMap, painted } from '../../support/reference-maps.ts';
import { cellsOf } from '../../support/service-maps.ts';

const upTo = (max: number) => fc.noBias(fc.integer({ min: 1, max }));
const blots = fc.array(fc.tuple(upTo(4), upTo(800), upTo(600), upTo(400), upTo(300)), { minLength: 3, maxLength: 9 });

test("a layer's pixel is the highest byte under it, and a terrain's is one of those under it", async () => {
  const [layers, terrains] = [new TilePyramid('layer'), new TilePyramid('terrain')];
  const property = fc.property(upTo(800), upTo(600), blots, (width, height, rects) => {
    const map = rects.reduce((last, [id, ...rect]) => painted(last, id, rect), openMap(width, height));
    const cells = cellsOf(map);
    for (let level = 0; level <= TOP_LEVEL; level++) {
      const across = Math.ceil(width / 2 ** level);
      /** A bit for each byte that lies under a pixel. */
      const present = new Uint8Array(across * Math.ceil(height / 2 ** level));
      cells.forEach((cell, at) => (present[((at / width) >> level) * across + ((at % width) >> level)] |= 1 << cell));
      const [layer, terrain] = [layers, terrains].map((pyramid) => {
        const tiles: (number | Uint8Array)[] = [];
        return (at: number) => {
          const [x, y] = [at % across, Math.floor(at / across)];
          const tile = (tiles[(y >> 8) * 4 + (x >> 8)] ??= pyramid.tile(map.grid, level, x >> 8, y >> 8));
          return typeof tile === 'number' ? tile : tile[(y % 256) * 256 + (x % 256)];
        };
      });
      expect(
        present.findIndex((bits, at) => layer(at) !== 31 - Math.clz32(bits)),
        `level ${level}`,
      ).toBe(-1);
      expect(
        present.findIndex((bits, at) => !(bits & (1 << terrain(at)))),
        `level ${level}`,
      ).toBe(-1);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 20 });
});
