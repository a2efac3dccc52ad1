import { deflateSync, gzipSync } from 'node:zlib';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CancelledError, InputError } from '../../../core/errors.ts';
import { readMap } from '../../../core/formats/maps.ts';
import { readPoints, readQueries } from '../../../core/formats/tables.ts';
import { createMap } from '../../../core/map/grid-map.ts';
import { Grid } from '../../../core/map/grid.ts';
import { mapDetailsSchema } from '../../../core/map/schema.ts';
import { countTerrains } from '../../../core/view/census.ts';
import { BINARY_SAMPLES, OSM_XML, TEXT_SAMPLES, tmx } from './samples.ts';
import { asPeopleSaveIt, cellsOf, png, read, sourceOf, type Files } from './support.ts';

const named = (samples: Files[]) => samples.map((files) => [Object.keys(files)[0], files] as const);
const ALL = named([...TEXT_SAMPLES, ...BINARY_SAMPLES]);

test.each(named(TEXT_SAMPLES))('%s reads the same however it was saved', async (name, files) => {
  const outcome = async (given: Files) => {
    const { map } = await read(given);
    return [cellsOf(map, 'name'), map.world, map.places];
  };
  const expected = await outcome(files);
  for (const [how, content] of asPeopleSaveIt(String(files[name]))) {
    expect(await outcome({ ...files, [name]: content }), how).toEqual(expected);
  }
});

test.each(ALL)('reading %s can be cancelled', (_, files) => {
  const checkpoint = () => {
    throw new CancelledError();
  };
  return expect(readMap(sourceOf(files), {}, { checkpoint, progress() {} })).rejects.toThrow(CancelledError);
});

describe('a damaged file gives a sound result, or one line that names it', () => {
  const numRuns = Number(process.env.GRIDWAY_FUZZ_RUNS ?? 200);
  const words = ['0', '-', '9', '99999', '1e308', '1e-9', 'null', '[]', '{}', '"', ',', '\n', '<', ' ', '__proto__'];
  const insert = fc.oneof(
    fc.constantFrom(...words).map((word) => Buffer.from(word)),
    fc.uint8Array({ maxLength: 3 }),
  );
  const splices = fc.array(fc.tuple(fc.noBias(fc.nat()), fc.constantFrom(0, 1, 1, 1, 2, 5, 40, 1e6), insert), {
    minLength: 1,
    maxLength: 3,
  });
  const fuzz = (name: string, sound: Files[string], attempt: (bytes: Buffer) => Promise<unknown>) => {
    const property = fc.property(splices, async (changes) => {
      const damaged = changes.reduce((bytes, [place, cut, added]) => {
        const at = place % (bytes.length + 1);
        return Buffer.concat([bytes.subarray(0, at), added, bytes.subarray(at + cut)]);
      }, Buffer.from(sound));
      await attempt(damaged).catch((error) => {
        if (!(error instanceof InputError)) throw error;
        expect(error.message).toMatch(new RegExp(`^${name}: .{5,400}$`));
      });
    });
    return fc.assert(property, { seed: 3, numRuns });
  };

  test.each(ALL)('%s', (name, files) =>
    fuzz(name, files[name], async (bytes) => {
      // Coarse cells keep a damaged coordinate from making a large map.
      const { map } = await read({ ...files, [name]: bytes }, /osm|geojson/.test(name) ? { cellSize: 500 } : {});
      mapDetailsSchema.parse(map);
      const counts = countTerrains(map.grid);
      expect(map.terrains.reduce((sum, { id }) => sum + counts[id], 0)).toBe(map.grid.width * map.grid.height);
    }),
  );

  const map = createMap(new Grid({ width: 30, height: 20 }));
  test.each([
    ['q.csv', 'from_x,from_y,to_x,to_y\n1,2,3,4\n"5",6,7,8\n'],
    ['q.scen', 'version 1\n0\ta.map\t30\t20\t1\t2\t3\t4\t2.83\n'],
  ])('%s', (name, text) =>
    fuzz(name, text, async (bytes) => {
      const queries = (await Array.fromAsync(readQueries(name, [bytes], map))).flat();
      expect(queries.flatMap(({ from, to }) => [...from, ...to]).every(Number.isInteger)).toBe(true);
    }),
  );
  test('p.csv', () => fuzz('p.csv', 'name;world_x;world_y\n"a;b";1,5;2\n', (bytes) => readPoints('p.csv', bytes, map)));
});

describe('sizes are checked before they are believed', () => {
  const zeros = new Uint8Array(1 << 24);
  const packedLayer = `<layer width="3" height="2"><data encoding="base64" compression="zlib">${deflateSync(zeros).toString('base64')}</data></layer>`;
  const grey = { depth: 8, colourType: 0 };
  test.each([
    [{ 'a.map': 'type octile\nheight 4000000000\nwidth 5\nmap\n' }, '1 to 100000 cells a side'],
    [{ 'a.map': 'type octile\nheight 100000\nwidth 100000\nmap\n..\n' }, 'the row has 2 cells'],
    [{ 'a.asc': 'ncols 100000\nnrows 100000\nxllcorner 0\nyllcorner 0\ncellsize 1\n1' }, 'ends after 1 of'],
    [{ 'a.pgm': 'P5 99999 99999 255 x' }, 'up to 134 million cells'],
    [{ 'a.pgm': 'P2 9999 9999 255 1' }, 'cut short'],
    [{ 'a.png': png({ width: 99_999, height: 99_999, ...grey }, [[0]]) }, 'up to 134 million cells'],
    [{ 'a.png': png({ width: 9999, height: 9999, ...grey }, [[0]]) }, 'cut short'],
    [{ 'a.png': png({ width: 3, height: 2, ...grey }, [zeros]) }, 'unpacks to more than'],
    [{ 'a.jpg': Buffer.from('ffd8ffc0000b08ffffffff01011100ffd9', 'hex') }, 'maxResolutionInMP'],
    [{ 'a.tmx': tmx('', 'width="99999" height="99999"') }, 'up to 67 million cells'],
    [{ 'a.tmx': tmx(packedLayer) }, 'unpacks to more than'],
    [{ 'a.tmx': tmx('<group>'.repeat(9999)) }, 'the XML is broken'],
    [{ 'a.tmj': `{"layers":${'[{"type":"group","layers":'.repeat(9999)}[]${'}]'.repeat(9999)}}` }, 'a.tmj: '],
    [{ 'a.osm': '<!DOCTYPE osm [<!ENTITY a "aaaa">]><osm><tag k="&a;"/></osm>' }, 'the XML is broken'],
    [{ 'a.osm.pbf': Buffer.from('7fffffff00', 'hex') }, 'no OpenStreetMap PBF block'],
  ])('%#', (files, message) => expect(read(files)).rejects.toThrow(message));

  test('a cell size that makes too many cells gets one that fits', () =>
    expect(read({ 'a.osm': OSM_XML }, { cellSize: 0.0001 })).rejects.toThrow('too many: try cells of 1 m'));

  test('gzip is unpacked under a cap', async () => {
    const source = sourceOf({ 'a.osm.gz': gzipSync(OSM_XML) });
    const caps: number[] = [];
    await readMap({
      ...source,
      decompress: (bytes, method, cap) => (caps.push(cap), source.decompress(bytes, method, cap)),
    });
    expect(caps).toEqual([2 ** 29]);
  });
});
