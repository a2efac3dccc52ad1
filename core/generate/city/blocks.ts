// What stands on one block: the land between streets.
import type { Position } from '../../map/geometry.ts';
import type { Random } from '../../random.ts';
import {
  across,
  areaOf,
  between,
  box,
  centreOf,
  cut,
  cutAll,
  inset,
  moved,
  opposite,
  sidesOf,
  slices,
  split,
  type HalfPlane,
  type Polygon,
} from './convex.ts';
import { CITY } from './palette.ts';
import type { Sheet } from './sheet.ts';

/** One district being built. */
export interface Site {
  readonly sheet: Sheet;
  readonly random: Random;
  /** The limits, near a point, that keep buildings off the quays and roundabouts. */
  limitsNear(point: Position): HalfPlane[];
}

export type BlockBuilder = (site: Site, block: Polygon) => void;

const PAVEMENT = 2;
const SMALLEST_BUILDING = 45;

/** Town houses round a courtyard. */
export function courtyardBlock(site: Site, block: Polygon): void {
  const { sheet, random } = site;
  sheet.fill(block, CITY.ground);
  const depth = random.between(11, 14);
  let yard = inset(block, PAVEMENT);
  if (random.chance(0.7)) sheet.fill(inset(yard, depth + 3), CITY.garden);
  for (const street of sidesOf(yard)) {
    const frontage = cut(yard, opposite(street), -depth - 1);
    yard = cut(yard, street, depth + 3);
    for (const lot of slices(frontage, across(street.normal), random.between(17, 32), 2)) {
      build(site, cut(lot, opposite(street), random.between(-1, 2) - depth), CITY.building);
    }
  }
  if (areaOf(yard) > 350) plant(site, inset(yard, 4), 1 / 160);
}

/** Two rows of houses in their gardens. */
export function gardenBlock(site: Site, block: Polygon): void {
  const { sheet, random } = site;
  sheet.fill(block, CITY.garden);
  const { normal } = sidesOf(block)[0];
  plant(site, inset(block, 17), 1 / 130);
  for (const row of slices(inset(block, 4), normal, 21, 8)) {
    for (const lot of slices(row, across(normal), 19, 4)) {
      if (areaOf(lot) < 150) continue;
      const house = box(centreOf(lot), normal, random.between(9, 13), random.between(9, 14));
      build(site, cutAll(house, sidesOf(lot)), CITY.building);
    }
  }
}

/** Warehouses and their yards. */
export function worksBlock(site: Site, block: Polygon): void {
  const { sheet, random } = site;
  sheet.fill(block, CITY.ground);
  const { normal } = sidesOf(block)[0];
  for (const plot of slices(inset(block, 5), across(normal), random.between(32, 60), 7)) {
    for (const shed of slices(plot, normal, random.between(22, 70), 6)) {
      if (random.chance(0.88)) build(site, inset(shed, random.between(0, 2)), CITY.building);
    }
  }
}

/** An open square with a hall, in the shape of a cross, and a fountain. */
export function squareBlock(site: Site, block: Polygon): void {
  site.sheet.fill(block, CITY.square);
  const along = across(sidesOf(block)[0].normal);
  const span = Math.sqrt(areaOf(inset(block, 6)));
  const centre = centreOf(block);
  const hall = moved(centre, along, span / 5);
  for (const wing of [
    box(hall, along, span * 0.7, span * 0.28),
    box(moved(hall, along, span / 10), along, span * 0.22, span * 0.55),
  ]) {
    build(site, cutAll(wing, sidesOf(block), 4), CITY.landmark);
  }
  if (span > 30) site.sheet.stroke([moved(centre, along, -span * 0.38)], 7, CITY.water);
}

/** Lawn and trees, crossed by a path. */
export function greenBlock(site: Site, block: Polygon): void {
  site.sheet.fill(block, CITY.path);
  const path = { through: centreOf(block), normal: sidesOf(block).at(-1)!.normal };
  for (const lawn of split(block, path, 3)) {
    site.sheet.fill(lawn, CITY.park);
    plant(site, inset(lawn, 5), 1 / 170);
  }
}

/** Scatters trees, `density` to a cell. */
export function plant({ sheet, random }: Site, polygon: Polygon, density: number): void {
  for (let left = Math.round(areaOf(polygon) * density); left > 0; left--) {
    const at = random.below(polygon.length);
    const onEdge = between(polygon[at], polygon[(at + 1) % polygon.length], random.between(0, 1));
    sheet.stroke(
      [between(centreOf(polygon), onEdge, Math.sqrt(random.between(0, 1)))],
      random.between(5, 8),
      CITY.trees,
    );
  }
}

function build(site: Site, outline: Polygon, terrain: number): void {
  if (outline.length < 3) return;
  const allowed = cutAll(outline, site.limitsNear(centreOf(outline)));
  if (areaOf(allowed) >= SMALLEST_BUILDING) site.sheet.fill(allowed, terrain);
}
