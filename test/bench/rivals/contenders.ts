// Each library behind one interface, set up as its own documentation says, and never cutting a corner.
import { createRequire } from 'node:module';
import EasyStar from 'easystarjs';
import ndarray from 'ndarray';
import PF from 'pathfinding';
import type { Point } from '../../../core/map/geometry.ts';
import { terrainCosts, type GridMap } from '../../../core/map/grid-map.ts';
import type { Algorithm, Rules } from '../../../core/map/schema.ts';
import { Planner } from '../../../core/planner/planner.ts';

export interface Contender {
  readonly name: string;
  readonly ours?: boolean;
  readonly only?: Rules['neighbours'];
  /** Does all that can be done before the queries are known. */
  prepare(map: GridMap, rules: Rules): Solver;
}

export interface Solver {
  route(from: Point, to: Point): readonly Point[];
  /** Not timed, which favours a library that needs it. */
  reset?(): void;
}

/** 1 is blocked. */
function rowsOf({ grid, terrains }: GridMap, rules: Rules): number[][] {
  const costs = terrainCosts(terrains, rules);
  return Array.from({ length: grid.height }, (_, y) =>
    Array.from({ length: grid.width }, (_, x) => Number(costs[grid.get(x, y)] === Infinity)),
  );
}

const gridway = (algorithm: Algorithm): Contender => ({
  name: `Gridway, ${algorithm}`,
  ours: true,
  prepare(map, rules) {
    const entries = new Map<string, Uint8Array>();
    const planner = new Planner(map, rules, {
      cache: {
        get: (key) => entries.get(key),
        has: (key) => entries.has(key),
        put: (key, bytes) => entries.set(key, bytes),
      },
    });
    for (const job of planner.preparation(algorithm).flat()) planner.perform(job);
    planner.load(algorithm);
    return { route: (from, to) => planner.route({ stops: [from, to], algorithm }).points };
  },
});

const pathfinding = (name: string, create: (options: PF.FinderOptions) => PF.Finder): Contender => ({
  name: `pathfinding, ${name}`,
  prepare(map, rules) {
    const { Never, OnlyWhenNoObstacles } = PF.DiagonalMovement;
    const finder = create(
      rules.neighbours === 4
        ? { diagonalMovement: Never, heuristic: PF.Heuristic.manhattan }
        : { diagonalMovement: OnlyWhenNoObstacles, heuristic: PF.Heuristic.octile },
    );
    const clean = new PF.Grid(rowsOf(map, rules));
    let grid: PF.Grid;
    return {
      // A search spoils its grid.
      reset: () => (grid = clean.clone()),
      route: (from, to) => finder.findPath(...from, ...to, grid).map(([x, y]) => [x, y]),
    };
  },
});

const easystar: Contender = {
  name: 'easystarjs',
  prepare(map, rules) {
    const finder = new EasyStar.js();
    finder.setGrid(rowsOf(map, rules));
    finder.setAcceptableTiles([0]);
    finder.enableSync();
    finder.disableCornerCutting();
    if (rules.neighbours === 8) finder.enableDiagonals();
    return {
      route(from, to) {
        let points: Point[] = [];
        finder.findPath(...from, ...to, (path) => (points = path?.map(({ x, y }) => [x, y]) ?? []));
        finder.calculate();
        return points;
      },
    };
  },
};

const createL1Planner: (grid: ndarray.NdArray) => {
  search(fromX: number, fromY: number, toX: number, toY: number, path: number[]): number;
} = createRequire(import.meta.url)('l1-path-finder');

const l1: Contender = {
  name: 'l1-path-finder',
  only: 4,
  prepare(map, rules) {
    const { width, height } = map.grid;
    const planner = createL1Planner(ndarray(Uint8Array.from(rowsOf(map, rules).flat()), [width, height], [1, width]));
    return {
      route(from, to) {
        const path: number[] = [];
        planner.search(...from, ...to, path);
        const points: Point[] = [];
        for (let index = 0; index < path.length; index += 2) points.push([path[index], path[index + 1]]);
        return points;
      },
    };
  },
};

export const CONTENDERS: Contender[] = [
  gridway('auto'),
  gridway('astar'),
  pathfinding('A*', (options) => new PF.AStarFinder(options)),
  pathfinding('JPS', (options) => PF.JumpPointFinder(options)),
  easystar,
  l1,
];
