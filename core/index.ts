// Gridway as a library: the same in Node and in a browser.
export { bestOrder } from './analysis/stop-order.ts';
export { applyEdit } from './edit/apply.ts';
export type { Edit, Shape } from './edit/schema.ts';
export { CancelledError, InputError } from './errors.ts';
export { generateMap } from './generate/generate.ts';
export type { Point, Rect, Size } from './map/geometry.ts';
export { GridDraft, gridFromCells } from './map/grid-draft.ts';
export { createMap, DEFAULT_RULES, type GridMap } from './map/grid-map.ts';
export { Grid } from './map/grid.ts';
export type { Algorithm, Rules, SearchOptions, Terrain } from './map/schema.ts';
export { Planner, type PlannerOptions } from './planner/planner.ts';
export type { FoundRoute, NoRoute, PreparedCache, RouteAccount, RouteQuery, RouteResult } from './planner/types.ts';
export type { Task } from './task.ts';
