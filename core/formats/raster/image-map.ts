// A picture as a map, a pixel to a cell.
import type { z } from 'zod';
import { channelsOf, greyOf, hexColour, packedColour } from '../../map/colour.ts';
import { createMap, type GridMap } from '../../map/grid-map.ts';
import { MAX_TERRAINS } from '../../map/limits.ts';
import { mapDetailsSchema } from '../../map/schema.ts';
import type { Task } from '../../task.ts';
import type { Exported, Imported, Source } from '../format.ts';
import { decodePicture } from '../pictures/decode.ts';
import { MAX_PIXELS, onWhite, rowReader, type Picture } from '../pictures/picture.ts';
import { encodePng } from '../pictures/png.ts';
import { bestThreshold, bucketOf, mainColours, MID_GREY, surveyTones, type Tones } from '../pictures/tones.ts';
import type { ImportOptions } from '../schema.ts';
import { checkCellCount, within } from '../shared/faults.ts';
import { lostDetails } from '../shared/losses.ts';
import { distinctlyNamed, GROUND, settlePalette, WALL, type Found } from '../shared/palette.ts';
import { gridFromRows, paletteIndices } from '../shared/rows.ts';
import { parseJson, shaped } from '../syntax/shape.ts';

/** The text chunk in which an exported PNG says what its colours mean. */
const KEYWORD = 'Gridway';
const keySchema = mapDetailsSchema.pick({ terrains: true, cellSize: true });
type Key = z.infer<typeof keySchema>;

/** A drawing has no more colours than this; a scan or a photograph has. */
const FEW_COLOURS = 32;

interface Reading {
  readonly found: Found[];
  /** Into `found`. */
  indexOf(rgb: number): number;
  readonly notes: string[];
}

export function readImageMap(source: Source, options: ImportOptions, task: Task): Imported {
  const picture = decodePicture(source);
  const tones = surveyTones(picture, task);
  const key = keyOf(picture);
  const isDrawing =
    tones.exact && tones.exact.length > 2 && tones.exact.length <= FEW_COLOURS && tones.exact.some(hasHue);
  const pixels = options.pixels ?? (key || (isDrawing && options.threshold === undefined) ? 'colour' : 'threshold');
  const reading =
    pixels === 'colour'
      ? byColour(tones, options.threshold ?? MID_GREY, key)
      : byThreshold(options.threshold ?? bestThreshold(tones.greys));
  const standing = pixels === 'colour' ? key?.terrains : undefined;
  const { terrains, classes, ids } = settlePalette(reading.found, options, standing);
  const rowAt = rowReader(picture);
  const grid = gridFromRows(picture, task, (cells, y) => {
    const row = rowAt(y);
    for (let x = 0; x < row.length; x++) {
      cells[x] = x > 0 && row[x] === row[x - 1] ? cells[x - 1] : ids[reading.indexOf(onWhite(row[x]))];
    }
  });
  return {
    map: createMap(grid, { terrains, cellSize: options.cellSize ?? key?.cellSize ?? 1 }),
    format: `${picture.format} picture`,
    choices: ['cellSize', 'pixels', 'threshold', 'assign'],
    classes,
    notes: reading.notes,
  };
}

export function writeImageMap(map: GridMap, name: string, task: Task): Exported {
  checkCellCount(map.grid, MAX_PIXELS);
  // Terrains of one colour would read back as one, so the later ones move to the next free colour.
  const taken = new Set<number>();
  const terrains = distinctlyNamed(map.terrains).map((terrain) => {
    const wanted = packedColour(terrain.colour);
    let flipped = 0;
    while (taken.has(wanted ^ flipped)) flipped++;
    taken.add(wanted ^ flipped);
    return { ...terrain, colour: hexColour(wanted ^ flipped) };
  });
  const key: Key = { terrains, cellSize: map.cellSize };
  // A text chunk holds Latin-1 only.
  const text = JSON.stringify(key).replaceAll(
    /[^ -~]/g,
    (it) => `\\u${it.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  const colours = terrains.map(({ colour }) => colour);
  const png = encodePng(map.grid, paletteIndices(map, task), colours, { [KEYWORD]: text });
  return { files: [{ name, parts: [png] }], notes: lostDetails(map, ['the cell size']) };
}

function keyOf(picture: Picture): Key | undefined {
  const text = picture.text?.[KEYWORD];
  if (text === undefined) return undefined;
  return within(`its ${KEYWORD} text`, () => shaped(keySchema, parseJson(text)));
}

function hasHue(rgb: number): boolean {
  return Math.max(...channelsOf(rgb)) - Math.min(...channelsOf(rgb)) > 32;
}

function byThreshold(threshold: number): Reading {
  return {
    found: [
      { key: 'light', label: 'Light pixels', colour: '#ffffff', terrain: GROUND },
      { key: 'dark', label: 'Dark pixels', colour: '#000000', terrain: WALL },
    ],
    indexOf: (rgb) => Number(greyOf(rgb) < threshold),
    notes: [`Pixels darker than grey level ${threshold} are walls.`],
  };
}

function byColour(tones: Tones, threshold: number, key: Key | undefined): Reading {
  const keyed = (rgb: number): Found['terrain'] | undefined => key?.terrains.find((it) => it.colour === hexColour(rgb));
  const describe = (rgb: number): Found => {
    const colour = hexColour(rgb);
    const isDark = Math.max(...channelsOf(rgb)) < threshold;
    const own = { name: colour, colour, symbol: null, cost: 1 };
    const plain = isDark ? WALL : Math.min(...channelsOf(rgb)) >= 250 ? GROUND : own;
    return { key: colour, label: colour, colour, terrain: keyed(rgb) ?? plain };
  };
  const { exact } = tones;
  const guess = `Colours darker than level ${threshold} in every channel are walls; the others cost 1 until assigned.`;
  if (exact && exact.filter((rgb) => !keyed(rgb)).length + (key?.terrains.length ?? 2) <= MAX_TERRAINS) {
    const indices = new Map(exact.map((rgb, index) => [rgb, index]));
    return {
      found: exact.map(describe),
      indexOf: (rgb) => indices.get(rgb)!,
      notes: exact.every(keyed) ? [] : [guess],
    };
  }
  const { colours, nearest } = mainColours(tones);
  return {
    found: colours.map(describe),
    indexOf: (rgb) => nearest[bucketOf(rgb)],
    notes: [
      `The picture has too many colours, so each pixel takes the nearest of its ${colours.length} main ones.`,
      guess,
    ],
  };
}
