// The order in which a city is drawn, which decides what wins where two things share a cell.
import { lengthOf, type Size } from '../../map/geometry.ts';
import type { Grid } from '../../map/grid.ts';
import type { Task } from '../../task.ts';
import { closed } from '../shared/thin-lines.ts';
import { Canvas, type Ink } from './canvas.ts';
import { boxAround, type Feature } from './feature.ts';
import { seaRings } from './sea.ts';
import { isRoad, type Role } from './tags.ts';
import type { CityTerrain } from './terrains.ts';

/** In metres. A longer tunnel is no mere underpass, and would tie together streets that it only passes beneath. */
const LONGEST_UNDERPASS = 100;
/** Later ones are drawn over earlier ones, so that no footway cuts a road in two. */
const WAY_ORDER: CityTerrain[] = ['motorway', 'path', 'cycleway', 'steps', 'street', 'main road'];

export interface Inks {
  of(feature: Feature): number;
  named(terrain: CityTerrain): number;
}

export function isUnderground({ style, lines }: Feature, cellSize: number): boolean {
  const length = (): number => lines.reduce((sum, line) => sum + lengthOf(line), 0) * cellSize;
  return style.level === 'deep' || (style.level === 'tunnel' && length() > LONGEST_UNDERPASS);
}

/** `features` are in cells. */
export function paintCity(features: readonly Feature[], size: Size, cellSize: number, inks: Inks, task: Task): Grid {
  const canvas = new Canvas(size);
  const withRole = (role: Role): Feature[] => features.filter(({ style }) => style.role === role);
  const inksOf = (...roles: Role[]): Set<number> => new Set(roles.flatMap(withRole).map((it) => inks.of(it)));
  const draw = (
    feature: Feature,
    ink: Ink = inks.of(feature),
    width: number = feature.style.width / cellSize,
  ): void => {
    task.checkpoint();
    if (feature.isArea) canvas.fill(feature.lines, ink);
    else for (const line of feature.lines) canvas.stroke(line, width, ink);
  };
  /** With every cell that its outline touches, so that nothing leaks through where it is thin. */
  const drawWhole = (feature: Feature): void => {
    draw(feature);
    if (feature.isArea) for (const ring of feature.lines) canvas.stroke(closed(ring), 0, inks.of(feature));
  };

  const allWays = withRole('way').sort(
    (a, b) => WAY_ORDER.indexOf(a.style.terrain) - WAY_ORDER.indexOf(b.style.terrain),
  );
  const ways = allWays.filter((way) => !isUnderground(way, cellSize));
  const lanes = ways.filter(({ isArea }) => !isArea);
  const buildings = withRole('building');
  const obstacles = inksOf('barrier', 'building');
  const [motorway, crossing, tunnel] = (['motorway', 'crossing', 'tunnel'] as const).map((name) => inks.named(name));
  const roads = new Set([crossing, ...allWays.filter(({ style }) => isRoad(style.terrain)).map((it) => inks.of(it))]);
  /** A path leaves a road whole, and makes a way over a motorway. */
  const inkOfWay = (way: Feature): Ink => {
    const own = inks.of(way);
    return isRoad(way.style.terrain)
      ? own
      : (beneath) => (beneath === motorway ? crossing : roads.has(beneath) ? beneath : own);
  };
  const only =
    (beneath: ReadonlySet<number>, terrain: number): Ink =>
    (it) =>
      beneath.has(it) ? terrain : it;
  const roadsFirst = lanes.toSorted((a, b) => Number(isRoad(b.style.terrain)) - Number(isRoad(a.style.terrain)));

  const stages: (() => void)[] = [
    function land(): void {
      const coast = withRole('coast');
      const shores = coast.flatMap(({ lines }) => lines);
      if (coast.length > 0) canvas.fill(seaRings(shores, size), inks.of(coast[0]));
      for (const cover of largestFirst([...withRole('cover'), ...ways.filter(({ isArea }) => isArea)])) draw(cover);
      for (const feature of [...withRole('water'), ...withRole('rail')]) drawWhole(feature);
    },
    function streets(): void {
      for (const way of lanes) draw(way, inkOfWay(way));
    },
    function walls(): void {
      for (const barrier of withRole('barrier')) drawWhole(barrier);
      const barriers = inksOf('barrier');
      for (const gate of withRole('gate')) draw(gate, only(barriers, inks.of(gate)), Math.max(3, 2 / cellSize));
      for (const building of buildings) drawWhole(building);
    },
    // A way that meets a fence goes through it, and takes back the cells that a building only grazes.
    function gaps(): void {
      const roofs = new Set([inks.named('roof')]);
      for (const way of roadsFirst) {
        draw(way, only(obstacles, inks.of(way)), 0);
        draw(way, only(roofs, inks.of(way)));
      }
      for (const building of buildings) if (building.isArea) draw(building);
      for (const building of buildings) {
        for (const ring of building.isArea ? building.lines : []) canvas.seal(ring, inks.of(building));
      }
    },
    // Passages cut through buildings. So do ways too narrow for these cells, which would otherwise be pinched shut.
    function passages(): void {
      for (const way of roadsFirst) {
        if (way.style.level) draw(way, only(obstacles, inks.of(way)));
        else if (way.style.width < Math.SQRT2 * cellSize) draw(way, only(obstacles, inks.of(way)), 0);
      }
    },
    function blocks(): void {
      const atPosition = Map.groupBy(withRole('block'), ({ lines }) => String(lines[0][0]));
      for (const way of atPosition.size > 0 ? lanes : []) {
        for (const block of way.lines.flat().flatMap((position) => atPosition.get(String(position)) ?? [])) {
          if (block.style.terrain === 'path' && !isRoad(way.style.terrain)) continue;
          draw(block, only(new Set([inks.of(way)]), inks.of(block)), Math.max(3, way.style.width / cellSize + 2));
        }
      }
    },
    // Cars need every through road, also in a long tunnel or under a building that is simply mapped over it.
    // Whatever lies above stays as open, or as shut, to everyone else.
    function tunnels(): void {
      const shut = inksOf('coast', 'water', 'rail', 'barrier', 'building').add(tunnel);
      const underBuildings = only(inksOf('building'), tunnel);
      const underAnything: Ink = (above) => (shut.has(above) ? tunnel : roads.has(above) ? above : crossing);
      for (const way of allWays.filter(isThroughRoad)) {
        draw(way, isUnderground(way, cellSize) ? underAnything : underBuildings, 0);
      }
    },
  ];
  for (const [done, stage] of stages.entries()) {
    task.progress(done / stages.length);
    stage();
  }
  return canvas.finish();
}

export function isThroughRoad(way: Feature): boolean {
  return !way.isArea && isRoad(way.style.terrain) && way.style.key !== 'highway=service';
}

/** So that a lawn shows in the square around it, and a square in its park. */
function largestFirst(areas: readonly Feature[]): Feature[] {
  const sized = areas.map((feature) => {
    const { west, south, east, north } = boxAround(feature.lines);
    return { feature, size: (east - west) * (north - south) };
  });
  return sized.sort((a, b) => b.size - a.size).map(({ feature }) => feature);
}
