// What a GeoJSON feature's properties say that it is.
import { closed, type Line } from '../shared/thin-lines.ts';
import type { Feature } from './feature.ts';
import { pointStyle, styleOf, widthOf, type Style, type Tags } from './tags.ts';
import type { CityTerrain } from './terrains.ts';

export interface Part {
  readonly shape: 'point' | 'line' | 'area';
  readonly lines: readonly Line[];
}

/** For features without OpenStreetMap's tags: the properties that may say what they are, and the words to look for. */
const KIND_PROPERTIES = ['terrain', 'class', 'fclass', 'kind', 'type', 'category', 'layer'];
const KINDS: [RegExp, CityTerrain, Style['role']][] = [
  [/\b(water|river|lake|canal|stream|pond|sea)s?\b/i, 'water', 'water'],
  [/\b(park|grass|garden|green)s?\b/i, 'park', 'cover'],
  [/\b(forest|wood|tree)s?\b/i, 'forest', 'cover'],
  [/\b(road|street|bridge|highway)s?\b/i, 'street', 'way'],
  [/\b(path|footway|trail|sidewalk)s?\b/i, 'path', 'way'],
  [/\b(rail|railway)s?\b/i, 'rail', 'rail'],
];
const OSM_KEYS = 'highway building waterway railway barrier natural landuse leisure amenity man_made'.split(' ');

/** Converters leave tags among the properties, under `tags`, or (ogr2ogr) as "key"=>"value" in `other_tags`. */
export function tagsOf(properties: Record<string, unknown>): Tags {
  const { tags: nested, other_tags: packed } = properties;
  const entries: [string, unknown][] = [
    ...Object.entries(properties),
    ...Object.entries(nested instanceof Object ? nested : {}),
  ];
  if (typeof packed === 'string') {
    for (const [, key, value] of packed.matchAll(/"([^"]*)"=>"([^"]*)"/g)) entries.push([key, value]);
  }
  const tags = new Map<string, string>();
  for (const [key, given] of entries) {
    // OSMnx lists the values of the ways that it has merged.
    const value: unknown = Array.isArray(given) ? given[0] : given;
    if (typeof value === 'boolean') tags.set(key.toLowerCase(), value ? 'yes' : 'no');
    else if (typeof value === 'number' || (typeof value === 'string' && value)) {
      tags.set(key.toLowerCase(), String(value));
    }
  }
  return tags;
}

/** `isGuess` marks what nothing but its shape has decided. */
export function featuresOf(part: Part, tags: Tags, isFromOsm: boolean): (Feature & { isGuess?: boolean })[] {
  if (!part.lines.some((line) => line.length > 0)) return [];
  return isFromOsm || OSM_KEYS.some((key) => tags.has(key)) ? tagged(part, tags) : untagged(part, tags);
}

function tagged({ shape, lines }: Part, tags: Tags): Feature[] {
  if (shape === 'point') return [pointStyle(tags) ?? []].flat().map((style) => ({ style, isArea: false, lines }));
  return styleOf(tags, shape).map((style) => ({
    style,
    isArea: style.isArea,
    lines: shape === 'area' ? lines.map(closed) : lines,
  }));
}

function untagged({ shape, lines }: Part, tags: Tags): (Feature & { isGuess: boolean })[] {
  if (shape === 'point') return [];
  const isArea = shape === 'area';
  const property = KIND_PROPERTIES.find((name) => tags.has(name));
  const kind = (property && tags.get(property)?.slice(0, 200)) ?? '';
  const known = KINDS.find(([words]) => words.test(kind.replaceAll('_', ' ')));
  const guess = isArea ? 'building' : 'barrier';
  const [, terrain = guess, role = guess] = known ?? [];
  const width = widthOf(tags, role === 'way' ? 4 : 0);
  const key = property ? `${property}=${kind}` : isArea ? 'polygon' : 'line';
  return [
    { style: { key, terrain, role, width }, isArea, lines, isGuess: !known && !/building|wall|fence/i.test(kind) },
  ];
}
