// A city is planned on an uneven lattice of main roads about the origin, with a river along row 0. The plan is then
// turned and bent as it is drawn. Lengths are in cells, and suit cells of one metre.
import type { Position, Size } from '../../map/geometry.ts';
import { GridDraft } from '../../map/grid-draft.ts';
import { Grid } from '../../map/grid.ts';
import { Random } from '../../random.ts';
import type { Task } from '../../task.ts';
import type { Site } from './blocks.ts';
import { distance, inset, moved, towards, type HalfPlane, type Polygon } from './convex.ts';
import { oldTown, park, plannedQuarter, suburb, works, type DistrictBuilder } from './districts.ts';
import { CITY } from './palette.ts';
import { River } from './river.ts';
import { Sheet } from './sheet.ts';

const DISTRICT_SIDE = 330;
const MAIN_ROAD_WIDTH = 11;
const ROUNDABOUT_RADIUS = 25;
const EDGE_STREET_WIDTH = 3;
/** A map narrower than this has no room for a river. */
const NARROWEST_WITH_RIVER = 160;

interface Junction {
  readonly at: Position;
  readonly roundabout: boolean;
}

/** The land south-east of one junction, as far as the next three. */
interface Quarter {
  readonly column: number;
  readonly row: number;
  /** Clockwise from the north-west. */
  readonly junctions: readonly Junction[];
  /** One, or two where an avenue runs from corner to corner. */
  readonly districts: readonly Polygon[];
}

export function generateCity(size: Size, seed: number, task: Task): Grid {
  const random = new Random(seed);
  const shortSide = Math.min(size.width, size.height);
  const scale = Math.min(1, shortSide / 700);
  const draft = new GridDraft(new Grid(size, CITY.street));
  const sheet = new Sheet(draft, bending(size, random, scale));
  const river = shortSide >= NARROWEST_WITH_RIVER ? new River(random, scale) : null;
  const reach = Math.hypot(size.width, size.height) / 2 + DISTRICT_SIDE;
  const quarters = layOutQuarters(sheet, seed, reach);

  for (const [done, quarter] of quarters.entries()) {
    task.checkpoint();
    task.progress((0.9 * done) / quarters.length);
    const site: Site = {
      sheet,
      random: new Random(seed, quarter.column, quarter.row, 1),
      limitsNear: (point) => [...roundaboutLimits(quarter, point), ...(river ? [river.landNear(point)] : [])],
    };
    for (const land of quarter.districts) {
      chooseDistrict(quarter, site.random)(site, inset(land, MAIN_ROAD_WIDTH / 2 + 1));
    }
  }
  // The map's edge cuts streets off from one another; this one joins them again.
  draft.fillBorder(EDGE_STREET_WIDTH, CITY.street);
  river?.draw(sheet, reach);
  for (const quarter of quarters) {
    task.checkpoint();
    drawMainRoads(sheet, quarter, river);
  }
  for (const { junctions } of quarters) if (junctions[0].roundabout) drawRoundabout(sheet, junctions[0].at);
  return draft.finish();
}

/** The river runs along the longer side, tilted no further than lets it stay on the map from end to end. */
function bending({ width, height }: Size, random: Random, scale: number): (point: Position) => Position {
  const spare = Math.max(0, Math.min(width, height) - 500);
  const tilt =
    Math.min(0.4, Math.atan(spare / Math.max(width, height))) * random.pick([-1, 1]) * random.between(0.6, 1);
  const angle = tilt + (height > width ? Math.PI / 2 : 0);
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const [phaseX, phaseY] = [random.between(0, 7), random.between(0, 7)];
  return ([planX, planY]) => {
    const x = planX + scale * 42 * Math.sin(planY / 190 + planX / 610 + phaseX);
    const y = planY + scale * 42 * Math.sin(planX / 230 - planY / 570 + phaseY);
    return [width / 2 + x * cos - y * sin, height / 2 + x * sin + y * cos];
  };
}

function layOutQuarters(sheet: Sheet, seed: number, reach: number): Quarter[] {
  const junction = (column: number, row: number): Junction => {
    const random = new Random(seed, column, row);
    const nudge = (): number => random.between(-0.09, 0.09);
    const at: Position = [(column + nudge()) * DISTRICT_SIDE, (row - 0.5 + nudge()) * DISTRICT_SIDE];
    // The river's row is wider, to leave it room to wind.
    return { at: moved(at, [0, 1], row > 0 ? 20 : -20), roundabout: random.chance(0.3) };
  };
  const quarters: Quarter[] = [];
  const count = Math.ceil(reach / DISTRICT_SIDE);
  for (let row = -count; row <= count; row++) {
    for (let column = -count; column <= count; column++) {
      if (!sheet.shows([(column + 0.5) * DISTRICT_SIDE, row * DISTRICT_SIDE], 1.2 * DISTRICT_SIDE)) continue;
      const junctions = [
        junction(column, row),
        junction(column + 1, row),
        junction(column + 1, row + 1),
        junction(column, row + 1),
      ];
      const corners = junctions.map(({ at }) => at);
      const avenueFrom = row === 0 ? -1 : junctions.slice(0, 2).findIndex(({ roundabout }) => roundabout);
      const half = (first: number): Polygon => [0, 1, 2].map((step) => corners[(first + step) % 4]);
      const districts = avenueFrom < 0 ? [corners] : [half(avenueFrom), half(avenueFrom + 2)];
      quarters.push({ column, row, junctions, districts });
    }
  }
  return quarters;
}

/** Old at the heart, and more suburban further out. A large map has a heart every few kilometres. */
function chooseDistrict({ column, row, districts }: Quarter, random: Random): DistrictBuilder {
  const fromHeart = (at: number): number => at - 9 * Math.round(at / 9);
  const remoteness = Math.hypot(fromHeart(column + 0.5), fromHeart(row));
  if (remoteness < 1) return oldTown;
  if (row === 0) return random.pick([plannedQuarter, plannedQuarter, works]);
  // Parks are spread evenly, so that one is always in sight of the centre.
  if (districts.length === 1 && (((column + 3 * row) % 7) + 7) % 7 === 3) return park;
  if (remoteness < 1.7) return random.pick([plannedQuarter, plannedQuarter, oldTown]);
  return random.pick(
    remoteness < 3 ? [plannedQuarter, suburb, suburb] : [plannedQuarter, suburb, suburb, suburb, works, park],
  );
}

function roundaboutLimits({ junctions }: Quarter, point: Position): HalfPlane[] {
  return junctions
    .filter(({ at, roundabout }) => roundabout && distance(at, point) < 3 * ROUNDABOUT_RADIUS)
    .map(({ at }) => ({ through: moved(at, towards(at, point), ROUNDABOUT_RADIUS + 4), normal: towards(at, point) }));
}

/** A quarter draws its north and west sides, and its avenue. */
function drawMainRoads(sheet: Sheet, { row, junctions, districts }: Quarter, river: River | null): void {
  const [northWest, northEast, , southWest] = junctions.map(({ at }) => at);
  sheet.stroke([southWest, northWest, northEast], MAIN_ROAD_WIDTH, CITY.mainRoad);
  if (districts.length > 1) sheet.stroke([districts[0][0], districts[1][0]], MAIN_ROAD_WIDTH, CITY.mainRoad);
  if (river && row === 0) sheet.stroke(river.crossing(northWest, southWest), MAIN_ROAD_WIDTH + 3, CITY.bridge);
}

function drawRoundabout(sheet: Sheet, at: Position): void {
  sheet.stroke([at], 2 * ROUNDABOUT_RADIUS + 3, CITY.street);
  sheet.stroke([at], 2 * ROUNDABOUT_RADIUS, CITY.mainRoad);
  sheet.stroke([at], 2 * (ROUNDABOUT_RADIUS - MAIN_ROAD_WIDTH), CITY.park);
  sheet.stroke([at], 8, CITY.landmark);
}
