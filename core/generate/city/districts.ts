// What fills the land between main roads. Streets are the gaps left by cutting it into blocks. Every cut runs from
// one street to another, so they all join up.
import type { Position } from '../../map/geometry.ts';
import {
  courtyardBlock,
  gardenBlock,
  greenBlock,
  plant,
  squareBlock,
  worksBlock,
  type BlockBuilder,
  type Site,
} from './blocks.ts';
import {
  across,
  areaOf,
  between,
  centreOf,
  depthIn,
  distance,
  heading,
  inset,
  moved,
  sidesOf,
  slices,
  split,
  towards,
  type Polygon,
} from './convex.ts';
import { CITY } from './palette.ts';

export type DistrictBuilder = (site: Site, land: Polygon) => void;

/** Crooked lanes round a market square. */
export function oldTown(site: Site, land: Polygon): void {
  const blocks = crookedBlocks(site, land, 9);
  const centre = centreOf(land);
  const market = blocks.reduce((a, b) => (distance(centreOf(a), centre) < distance(centreOf(b), centre) ? a : b));
  for (const block of blocks) buildBlock(site, block, block === market ? squareBlock : courtyardBlock);
}

export function plannedQuarter(site: Site, land: Polygon): void {
  const { random } = site;
  for (const block of streetGrid(site, land, random.between(74, 104), random.between(58, 72), 8)) {
    buildBlock(site, block, random.chance(0.1) ? random.pick([greenBlock, squareBlock]) : courtyardBlock);
  }
}

export function suburb(site: Site, land: Polygon): void {
  for (const block of streetGrid(site, land, site.random.between(110, 160), 56, 6)) {
    buildBlock(site, block, site.random.chance(0.07) ? greenBlock : gardenBlock);
  }
}

export function works(site: Site, land: Polygon): void {
  for (const block of streetGrid(site, land, 140, 95, 9)) buildBlock(site, block, worksBlock);
}

/** Woods and lawns, with a walk round a lake and paths from it to every side. */
export function park(site: Site, land: Polygon): void {
  const { sheet, random } = site;
  const centre = centreOf(land);
  const room = Math.min(...sidesOf(land).map((side) => depthIn(side, centre)));
  sheet.fill(land, CITY.park);
  for (const corner of land) {
    sheet.fill(blob(site, between(centre, corner, 0.62), room * random.between(0.15, 0.26)), CITY.trees);
  }
  plant(site, inset(land, 8), 1 / 520);
  const walk = blob(site, centre, room * 0.58);
  sheet.stroke([...walk, walk[0]], 4, CITY.path);
  for (const [at, corner] of land.entries()) {
    const gate = between(corner, land[(at + 1) % land.length], random.between(0.35, 0.65));
    const fork = walk.reduce((a, b) => (distance(a, gate) < distance(b, gate) ? a : b));
    const [aside, sway] = [across(towards(gate, fork)), random.between(-10, 10)];
    const path = Array.from({ length: 13 }, (_, step) =>
      moved(between(gate, fork, step / 12), aside, sway * Math.sin((Math.PI * step) / 12)),
    );
    sheet.stroke(path, 4, CITY.path);
  }
  sheet.fill(
    walk.map((point) => between(centre, point, 0.72)),
    CITY.water,
  );
}

/** A scrap too small to build on is left green. */
function buildBlock(site: Site, block: Polygon, builder: BlockBuilder): void {
  if (areaOf(inset(block, 8)) > 40) builder(site, block);
  else site.sheet.fill(block, CITY.park);
}

/** Lined up with one of the main roads, or now and then at an angle of its own. */
function streetGrid({ random }: Site, land: Polygon, length: number, width: number, street: number): Polygon[] {
  const direction = random.chance(0.25) ? heading(random.between(0, Math.PI)) : random.pick(sidesOf(land)).normal;
  const parts = (area: Polygon, normal: Position, pitch: number): Polygon[] => slices(area, normal, pitch, street);
  return parts(land, direction, length).flatMap((strip) => parts(strip, across(direction), width));
}

function crookedBlocks(site: Site, land: Polygon, lane: number): Polygon[] {
  const { random } = site;
  if (areaOf(land) < random.between(3600, 6200)) return [land];
  const [x, y] = across(sidesOf(land)[0].normal);
  const normal = heading(Math.atan2(y, x) + random.between(-0.22, 0.22));
  const through = moved(centreOf(land), normal, random.between(-0.1, 0.1) * Math.sqrt(areaOf(land)));
  return split(land, { through, normal }, lane).flatMap((part) => crookedBlocks(site, part, Math.max(5, lane - 1.5)));
}

/** A rounded, uneven outline. */
function blob({ random }: Site, centre: Position, radius: number): Position[] {
  const [oval, lobes] = [random.between(0, 7), random.between(0, 7)];
  return Array.from({ length: 48 }, (_, step) => {
    const angle = (step / 48) * 2 * Math.PI;
    return moved(
      centre,
      heading(angle),
      radius * (1 + 0.2 * Math.sin(2 * angle + oval) + 0.13 * Math.sin(3 * angle + lobes)),
    );
  });
}
