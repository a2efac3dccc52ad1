import { InputError } from '../errors.ts';
import { entranceCell } from '../hierarchy/abstract-router.ts';
import { rectOf } from '../hierarchy/levels.ts';
import { samePoint, type Point } from '../map/geometry.ts';
import { TOLERANCE, type CostField } from '../rules/cost-field.ts';
import { countTurns, routeCost, routeLength } from '../rules/line-cost.ts';
import { BudgetError } from '../search/budget.ts';
import { SearchWatch } from '../search/watch.ts';
import type { Task } from '../task.ts';
import type { Engine } from './engine.ts';
import { chooseMethod, runMethod, type Finding } from './method.ts';
import { smooth } from './smooth.ts';
import { everyStep } from './steps.ts';
import { checkStops, costIfValid } from './stops.ts';
import type { FoundRoute, RouteQuery, RouteResult, SearchStats, SearchTrace } from './types.ts';

/** Answers one query: checks the stops, picks a method, searches and shapes the result. */
export function planRoute(engine: Engine, cellSize: number, query: RouteQuery, task: Task): RouteResult {
  const started = performance.now();
  const { field, clock } = engine;
  const loadedBefore = clock.ms;
  const watch = new SearchWatch(task, query.trace);
  engine.hierarchy.task = task;
  const measure = (): SearchStats => {
    const loadMs = clock.ms - loadedBefore;
    const searchMs = performance.now() - started - loadMs;
    return loadMs > 0 ? { expanded: watch.expanded, searchMs, loadMs } : { expanded: watch.expanded, searchMs };
  };
  let method = chooseMethod(engine, query);

  const refusal = checkStops(engine, query.stops, task);
  if (refusal) {
    const stats = measure();
    return {
      ...refusal,
      cost: null,
      length: null,
      turns: null,
      optimal: true,
      algorithm: method.algorithm,
      points: [],
      stats,
    };
  }

  const stops = query.stops.filter((stop, i) => i === 0 || !samePoint(stop, query.stops[i - 1]));
  let legs: Finding;
  try {
    legs = runMethod(engine, stops, method, watch);
  } catch (error) {
    if (!(error instanceof BudgetError)) throw error;
    if ((query.algorithm ?? 'auto') !== 'auto')
      throw overBudget(engine, `this ${method.algorithm} search`, 'use auto or hpa');
    const note = `An exact search would need over ${megabytes(engine)}, so this is the near-cheapest route from HPA*.`;
    method = { ...method, algorithm: 'hpa', weight: 1, note };
    legs = runMethod(engine, stops, method, watch);
  }

  let points = joinLines(stops[0], query.smooth ? smoothLines(field, legs.lines, task) : legs.lines);
  let cost = query.smooth || legs.cost === undefined ? routeCost(field, points) : legs.cost;
  const keptCost = query.keep ? costIfValid(field, query.keep, stops, query.smooth) : Infinity;
  if (keptCost <= cost * (1 + TOLERANCE)) [points, cost] = [[...query.keep!], keptCost];
  const isExact = method.weight <= 1 && ['astar', 'dijkstra', 'jps'].includes(method.algorithm);
  const result: FoundRoute = {
    status: 'found',
    cost,
    length: routeLength(points) * cellSize,
    turns: countTurns(points),
    optimal: isExact && !query.smooth,
    algorithm: method.algorithm,
    points: query.cells ? everyStep(points) : points,
    stats: measure(),
  };
  const { note } = method;
  return note || query.trace
    ? { ...result, ...(note && { note }), ...(query.trace && { trace: traceOf(watch, legs) }) }
    : result;
}

const megabytes = ({ budget }: Engine): string => `${Math.round(budget / 2 ** 20)} MB`;

export function overBudget(engine: Engine, work: string, advice: string): InputError {
  return new InputError(`${work} would need over ${megabytes(engine)} of memory: ${advice}`);
}

function joinLines(start: Point, lines: readonly Point[][]): Point[] {
  return lines.length === 1 ? lines[0] : [start, ...lines.flatMap((line) => line.slice(1))];
}

function smoothLines(field: CostField, lines: readonly Point[][], task: Task): Point[][] {
  const smoothed: Point[][] = [];
  for (const [i, line] of lines.entries())
    smoothed.push(smooth(field, line, task, smoothed[i - 1]?.at(-2), lines[i + 1]?.[1]));
  return smoothed;
}

function traceOf(watch: SearchWatch, { opened = [], abstractRoute = [] }: Finding): SearchTrace {
  const expanded = watch.recorded;
  const entrances = opened.flatMap((placed) =>
    Array.from({ length: placed.cluster.count }, (_, n) => entranceCell(placed, n)).flat(),
  );
  return {
    expanded,
    truncated: expanded.length < 2 * watch.expanded,
    clusters: opened.map(rectOf),
    entrances: Int32Array.from(entrances),
    abstractRoute,
  };
}
