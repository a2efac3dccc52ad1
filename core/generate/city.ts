import type { Rect, Size } from '../map/geometry.ts';
import { scatter, smoothNoise } from './noise.ts';
import { AVENUE, BUILDING, GROUND, PARK, ROAD, TREES, WATER, type Pattern } from './pattern.ts';

// In cells. Avenues, streets and quays are measured from their middles.
const DISTRICT = 250;
const RIVER_SPACING = 1500;
const AVENUE_EDGE = 4.5;
const STREET_EDGE = 2.5;
const PAVEMENT = 2;
const BANK = 9;

/** The cells nearer to its centre than to any other's. Avenues run between districts, and each has its own grid. */
interface District {
  readonly x: number;
  readonly y: number;
  readonly seed: number;
  readonly cos: number;
  readonly sin: number;
  readonly blockLength: number;
  readonly blockDepth: number;
  readonly kind: 'park' | 'houses' | 'courtyards';
}

export const city: Pattern = (size, seed, area) => {
  const around = districtsNear(area, seed);
  /** By tile of the area: the few districts that bear on it. */
  const shortlists: District[][] = [];
  return (x, y) => {
    // Districts are measured on bent ground, so that the avenues between them curve.
    const bentX = x + 22 * Math.sin(y / 95 + seed);
    const bentY = y + 22 * Math.sin(x / 110 + 2 * seed);
    const districts = (shortlists[((y - area.y) >> 4) * 16 + ((x - area.x) >> 4)] ??= shortlist(around, bentX, bentY));
    let own = districts[0];
    let nearest = Infinity;
    for (const district of districts) {
      const distance = (district.x - bentX) ** 2 + (district.y - bentY) ** 2;
      if (distance >= nearest) continue;
      nearest = distance;
      own = district;
    }
    let toAvenue = Infinity;
    for (const other of districts) {
      if (other === own) continue;
      const apart = Math.sqrt((other.x - own.x) ** 2 + (other.y - own.y) ** 2);
      toAvenue = Math.min(toAvenue, ((other.x - bentX) ** 2 + (other.y - bentY) ** 2 - nearest) / (2 * apart));
    }
    if (toAvenue < AVENUE_EDGE) return AVENUE;

    const toRiver = distanceToRiver(size, seed, x, y);
    if (toRiver < 0) return WATER;
    if (toRiver < BANK) return PARK;
    const toQuay = Math.abs(toRiver - BANK - STREET_EDGE);
    if (toQuay <= STREET_EDGE) return ROAD;
    const toKerb = Math.min(toAvenue - AVENUE_EDGE, toQuay - STREET_EDGE);
    return own.kind === 'park' ? parkAt(own, x, y, toKerb) : blockAt(own, x, y, toKerb);
  };
};

function districtsNear({ x, y, width, height }: Rect, seed: number): District[] {
  const districts: District[] = [];
  for (let row = Math.floor(y / DISTRICT) - 1; row <= (y + height) / DISTRICT + 1; row++) {
    for (let column = Math.floor(x / DISTRICT) - 1; column <= (x + width) / DISTRICT + 1; column++) {
      const trait = (n: number): number => scatter(seed + 101 * n, column, row);
      const angle = trait(3) < 0.4 ? 0 : (trait(4) * Math.PI) / 2;
      districts.push({
        x: (column + 0.2 + 0.6 * trait(1)) * DISTRICT,
        y: (row + 0.2 + 0.6 * trait(2)) * DISTRICT,
        seed: Math.floor(trait(5) * 2 ** 20),
        cos: Math.cos(angle),
        sin: Math.sin(angle),
        blockLength: Math.round(54 + 24 * trait(6)),
        blockDepth: Math.round(40 + 10 * trait(7)),
        kind: trait(8) < 0.12 ? 'park' : trait(8) < 0.45 ? 'houses' : 'courtyards',
      });
    }
  }
  return districts;
}

function shortlist(districts: readonly District[], x: number, y: number): District[] {
  const distances = districts.map((district) => Math.hypot(district.x - x, district.y - y));
  const limit = Math.min(...distances) + DISTRICT * 0.6;
  return districts.filter((_, i) => distances[i] < limit);
}

/** From the nearest bank; below 0 in the water. A river runs through the middle of the map, and more on a tall one. */
function distanceToRiver({ height }: Size, seed: number, x: number, y: number): number {
  const [wide, tight] = [x / 210 + seed, x / 83 + 3 * seed];
  const offset = y - height / 2 - 85 * Math.sin(wide) - 16 * Math.sin(tight);
  const slope = (85 / 210) * Math.cos(wide) + (16 / 83) * Math.cos(tight);
  const across = Math.abs(offset - RIVER_SPACING * Math.round(offset / RIVER_SPACING));
  return across / Math.sqrt(1 + slope * slope) - 17 - 4 * Math.sin(x / 140);
}

function parkAt({ seed }: District, x: number, y: number, toKerb: number): number {
  const lie = smoothNoise(seed, x, y, 70) * Math.min(1, toKerb / 45);
  if (lie > 0.68) return WATER;
  if (toKerb < PAVEMENT || Math.abs(lie - 0.42) < 0.016) return GROUND;
  return lie < 0.6 && smoothNoise(seed + 1, x, y, 26) + 0.25 * smoothNoise(seed + 2, x, y, 6) > 0.78 ? TREES : PARK;
}

function blockAt(district: District, x: number, y: number, toKerb: number): number {
  const { blockLength, blockDepth, cos, sin } = district;
  const [u, v] = [(x + 0.5) * cos + y * sin, y * cos - (x + 0.5) * sin];
  const [column, row] = [Math.floor(u / blockLength), Math.floor(v / blockDepth)];
  const [along, across] = [u - column * blockLength, v - row * blockDepth];
  const toStreet = Math.min(along, blockLength - along, across, blockDepth - across) - STREET_EDGE;
  if (toStreet < 0) return ROAD;
  const depth = Math.min(toStreet, toKerb) - PAVEMENT;
  if (depth < 0) return GROUND;

  const use = scatter(district.seed, column, row);
  if (use < 0.07) return depth > 4 && smoothNoise(district.seed, x, y, 9) > 0.62 ? TREES : PARK;
  if (use < 0.1) return depth > 12 ? WATER : GROUND;
  if (use < 0.22) return BUILDING;
  const inset = STREET_EDGE + PAVEMENT;
  const lots = district.kind === 'houses' ? 4 : use < 0.6 ? 2 : 3;
  const lot = (blockLength - 2 * inset) / lots;
  const toBoundary = Math.abs(along - inset - lot * Math.max(1, Math.min(lots - 1, Math.round((along - inset) / lot))));
  if (district.kind === 'houses') return toBoundary > 1.8 && Math.abs(across - blockDepth / 2) > 5 ? BUILDING : PARK;
  if (depth > 9) return use > 0.7 && depth > 11 ? PARK : GROUND;
  return toBoundary < 1.1 ? GROUND : BUILDING;
}
