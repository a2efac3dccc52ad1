// What OpenStreetMap's tags mean for a grid: https://wiki.openstreetmap.org/wiki/Map_features
import type { CityTerrain } from './terrains.ts';

export type Tags = ReadonlyMap<string, string>;

/** How a feature is drawn. `paint.ts` gives the order. */
export type Role = 'coast' | 'cover' | 'water' | 'rail' | 'way' | 'barrier' | 'building' | 'gate' | 'block';

export interface Style {
  /** The tag that decided it, which users can assign. */
  readonly key: string;
  readonly terrain: CityTerrain;
  readonly role: Role;
  /** Of a line, in metres. */
  readonly width: number;
  /** A way that is not simply on the ground. `covered` runs through a building, and `deep` far beneath it. */
  readonly level?: 'bridge' | 'covered' | 'tunnel' | 'deep';
}

const each = <const Value>(names: string, value: Value): [string, Value][] =>
  names.split(' ').map((name) => [name, value]);

/** The terrain, and the width where none is tagged. */
const HIGHWAYS = new Map<string, readonly [CityTerrain, number]>([
  ...each('motorway', ['motorway', 11]),
  ...each('motorway_link', ['motorway', 6]),
  ...each('trunk primary', ['main road', 9]),
  ...each('secondary tertiary', ['main road', 7]),
  ...each('trunk_link primary_link secondary_link tertiary_link', ['main road', 5]),
  ...each('residential unclassified road', ['street', 6]),
  ...each('living_street service busway', ['street', 4]),
  ...each('pedestrian', ['path', 5]),
  ...each('track', ['path', 3]),
  ...each('footway path bridleway platform', ['path', 2]),
  ...each('cycleway', ['cycleway', 2.5]),
  ...each('steps', ['steps', 2]),
]);
const WATERWAYS = new Map<string, number>([
  ...each('river', 12),
  ...each('canal', 8),
  ...each('stream', 2),
  ...each('ditch drain', 1),
]);
const AREAS = new Map<string, CityTerrain>([
  ...each('natural=water natural=wetland waterway=riverbank waterway=dock', 'water'),
  ...each('landuse=reservoir landuse=basin leisure=swimming_pool amenity=fountain', 'water'),
  ...each('natural=wood natural=scrub landuse=forest landuse=orchard landuse=vineyard', 'forest'),
  ...each('leisure=park leisure=garden leisure=pitch leisure=playground leisure=golf_course', 'park'),
  ...each('landuse=grass landuse=meadow landuse=cemetery landuse=village_green', 'park'),
  ...each('landuse=recreation_ground natural=grassland natural=heath', 'park'),
  ...each('amenity=parking', 'car park'),
]);
/** Trams run in the street, so they block nothing. */
const RAILS = new Set('rail light_rail subway narrow_gauge funicular'.split(' '));
const BARRIERS = new Set(
  'wall fence hedge city_wall retaining_wall guard_rail ditch jersey_barrier handrail'.split(' '),
);
const GATES = new Set('gate entrance lift_gate swing_gate sliding_gate wicket_gate hampshire_gate'.split(' '));
const CAR_STOPPERS = new Set('bollard block cycle_barrier kissing_gate stile turnstile bus_trap'.split(' '));
const ROOFS = new Set('roof carport canopy bridge'.split(' '));
const LANE_WIDTH = 3.2;
const WIDEST = 200;
/** A grand stair is wider than it is long, and a line's round ends would make a disc of it. */
const WIDEST_STEPS = 6;

/** `ring` is a closed way, which its tags make a line or an area. */
export function styleOf(tags: Tags, shape: 'line' | 'ring' | 'area'): (Style & { isArea: boolean })[] {
  const isArea = shape === 'area' || (shape === 'ring' && tags.get('area') === 'yes');
  const way = wayStyle(tags);
  const area = shape === 'line' || tags.get('area') === 'no' ? undefined : areaStyle(tags);
  const line = lineStyle(tags);
  return [
    ...(way ? [{ ...way, isArea }] : []),
    ...(area ? [{ ...area, isArea: true }] : []),
    // A fenced park is both.
    ...(line ? [{ ...line, isArea: false }] : []),
  ];
}

/** Gates open the barrier that they stand in; shut gates and bollards close the way that they stand on. */
export function pointStyle(tags: Tags): Style | undefined {
  const barrier = tags.get('barrier') ?? '';
  const key = `barrier=${barrier}`;
  if (CAR_STOPPERS.has(barrier)) return { key, terrain: 'path', role: 'block', width: 2 };
  if (!GATES.has(barrier)) return undefined;
  const isShut =
    tags.get('locked') === 'yes' || ['no', 'private'].includes(tags.get('foot') ?? tags.get('access') ?? '');
  return isShut
    ? { key: 'barrier=shut_gate', terrain: 'barrier', role: 'block', width: 2 }
    : { key, terrain: 'path', role: 'gate', width: 2 };
}

function has(tags: Tags, key: string): boolean {
  return (tags.get(key) ?? 'no') !== 'no';
}

function isBuried(tags: Tags): boolean {
  return has(tags, 'tunnel') || tags.get('location') === 'underground' || tags.get('parking') === 'underground';
}

export function widthOf(tags: Tags, usual: number): number {
  const [, amount, unit] = /^(\d+(?:[.,]\d+)?) ?(m|ft|')?/.exec(tags.get('width') ?? '') ?? [];
  const tagged = Number(amount?.replace(',', '.')) * (unit === 'ft' || unit === "'" ? 0.3048 : 1);
  return tagged > 0 && tagged <= WIDEST ? tagged : usual;
}

function wayStyle(tags: Tags): Style | undefined {
  const pier = ['pier', 'breakwater'].find((name) => name === tags.get('man_made'));
  const highway = tags.get('highway');
  const known = HIGHWAYS.get(highway ?? (pier ? 'track' : ''));
  if (!known || has(tags, 'indoor')) return undefined;
  const isMotorRoad = tags.get('motorroad') === 'yes';
  const lanes = Number(tags.get('lanes'));
  // One lane often carries both directions, or has parking beside it.
  const usual = isRoad(known[0]) && lanes >= 1 && lanes <= 20 ? Math.max(4, lanes * LANE_WIDTH) : known[1];
  return {
    key: isMotorRoad ? 'motorroad=yes' : highway ? `highway=${highway}` : `man_made=${pier}`,
    terrain: isMotorRoad ? 'motorway' : known[0],
    role: 'way',
    // Any narrower, and a way would give way to the walls beside it at the usual cell size.
    width: Math.min(known[0] === 'steps' ? WIDEST_STEPS : WIDEST, Math.max(1.5, widthOf(tags, usual))),
    level: levelOf(tags),
  };
}

export function isRoad(terrain: CityTerrain): boolean {
  return terrain === 'street' || terrain === 'main road' || terrain === 'motorway';
}

function levelOf(tags: Tags): Style['level'] {
  if (has(tags, 'bridge')) return 'bridge';
  if (tags.get('tunnel') === 'building_passage') return 'covered';
  if (Number(tags.get('layer')) < -1 && isBuried(tags)) return 'deep';
  if (Number.parseFloat(tags.get('level') ?? '') < 0 && (isBuried(tags) || has(tags, 'covered'))) return 'deep';
  if (isBuried(tags)) return 'tunnel';
  return has(tags, 'covered') ? 'covered' : undefined;
}

function areaStyle(tags: Tags): Style | undefined {
  if (isBuried(tags)) return undefined;
  if (ROOFS.has(tags.get('building') ?? '')) {
    return { key: 'building=roof', terrain: 'roof', role: 'barrier', width: 0 };
  }
  if (has(tags, 'building')) return { key: 'building', terrain: 'building', role: 'building', width: 0 };
  for (const name of ['natural', 'waterway', 'landuse', 'leisure', 'amenity']) {
    const key = `${name}=${tags.get(name)}`;
    const terrain = AREAS.get(key);
    if (terrain) return { key, terrain, role: terrain === 'water' ? 'water' : 'cover', width: 0 };
  }
  return undefined;
}

function lineStyle(tags: Tags): Style | undefined {
  const [waterway, railway, barrier, natural] = ['waterway', 'railway', 'barrier', 'natural'].map(
    (key) => tags.get(key) ?? '',
  );
  if (natural === 'coastline') return { key: 'natural=coastline', terrain: 'water', role: 'coast', width: 0 };
  // What runs under the ground, or over it on a bridge, is in no one's way.
  if (isBuried(tags) || has(tags, 'bridge')) return undefined;
  const flow = WATERWAYS.get(waterway);
  if (flow) return { key: `waterway=${waterway}`, terrain: 'water', role: 'water', width: widthOf(tags, flow) };
  if (RAILS.has(railway)) return { key: `railway=${railway}`, terrain: 'rail', role: 'rail', width: 3 };
  if (natural === 'cliff') return { key: 'natural=cliff', terrain: 'barrier', role: 'barrier', width: 0 };
  if (!BARRIERS.has(barrier)) return undefined;
  return { key: `barrier=${barrier}`, terrain: 'barrier', role: 'barrier', width: widthOf(tags, 0) };
}
