// A city is laid out by cutting convex polygons. Their corners run clockwise on the screen.
import type { Position } from '../../map/geometry.ts';

export type Polygon = readonly Position[];

/** The side of a line that the unit vector `normal` points into. */
export interface HalfPlane {
  readonly through: Position;
  readonly normal: Position;
}

export function heading(angle: number): Position {
  return [Math.cos(angle), Math.sin(angle)];
}

export function towards(from: Position, to: Position): Position {
  const length = distance(from, to);
  return [(to[0] - from[0]) / length, (to[1] - from[1]) / length];
}

export function moved(from: Position, direction: Position, by: number): Position {
  return [from[0] + direction[0] * by, from[1] + direction[1] * by];
}

export function between(a: Position, b: Position, share: number): Position {
  return [a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share];
}

export function distance(a: Position, b: Position): number {
  return Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2);
}

/** A quarter turn clockwise. */
export function across(direction: Position): Position {
  return [-direction[1], direction[0]];
}

export function opposite({ through, normal }: HalfPlane): HalfPlane {
  return { through, normal: [-normal[0], -normal[1]] };
}

export function depthIn({ through, normal }: HalfPlane, point: Position): number {
  return (point[0] - through[0]) * normal[0] + (point[1] - through[1]) * normal[1];
}

/** The part of `polygon` that is at least `margin` inside `side`. It may have no corners left. */
export function cut(polygon: Polygon, side: HalfPlane, margin: number = 0): Polygon {
  const kept: Position[] = [];
  for (let at = 0; at < polygon.length; at++) {
    const next = polygon[(at + 1) % polygon.length];
    const depth = depthIn(side, polygon[at]) - margin;
    const nextDepth = depthIn(side, next) - margin;
    if (depth >= 0) kept.push(polygon[at]);
    if (depth * nextDepth < 0) kept.push(between(polygon[at], next, depth / (depth - nextDepth)));
  }
  return kept;
}

/** Both sides of a cut `gap` wide. */
export function split(polygon: Polygon, side: HalfPlane, gap: number): [inside: Polygon, outside: Polygon] {
  return [cut(polygon, side, gap / 2), cut(polygon, opposite(side), gap / 2)];
}

/** The inner side of every edge, the longest first. */
export function sidesOf(polygon: Polygon): HalfPlane[] {
  return polygon
    .map((from, at) => ({ from, to: polygon[(at + 1) % polygon.length] }))
    .filter(({ from, to }) => distance(from, to) > 1e-6)
    .sort((a, b) => distance(b.from, b.to) - distance(a.from, a.to))
    .map(({ from, to }) => ({ through: from, normal: across(towards(from, to)) }));
}

/** The part of `polygon` that is at least `margin` inside all of `sides`. */
export function cutAll(polygon: Polygon, sides: readonly HalfPlane[], margin: number = 0): Polygon {
  return sides.reduce((rest, side) => cut(rest, side, margin), polygon);
}

export function inset(polygon: Polygon, margin: number): Polygon {
  return cutAll(polygon, sidesOf(polygon), margin);
}

/** Cuts across `direction` into equal slices about `width` wide, `gap` apart. */
export function slices(polygon: Polygon, direction: Position, width: number, gap: number): Polygon[] {
  const depths = polygon.map((corner) => depthIn({ through: [0, 0], normal: direction }, corner));
  const [first, last] = [Math.min(...depths), Math.max(...depths)];
  const count = Math.max(1, Math.round((last - first) / width));
  const pitch = (last - first + gap) / count;
  const pieces: Polygon[] = [];
  let rest = polygon;
  for (let piece = 1; piece < count; piece++) {
    const through = moved([0, 0], direction, first + piece * pitch - gap / 2);
    const [beyond, slice] = split(rest, { through, normal: direction }, gap);
    pieces.push(slice);
    rest = beyond;
  }
  return [...pieces, rest].filter((piece) => piece.length > 2);
}

export function areaOf(polygon: Polygon): number {
  let twice = 0;
  for (const [at, from] of polygon.entries()) {
    const to = polygon[(at + 1) % polygon.length];
    twice += from[0] * to[1] - to[0] * from[1];
  }
  return twice / 2;
}

export function centreOf(polygon: Polygon): Position {
  return polygon.reduce((centre, corner, at) => between(centre, corner, 1 / (at + 1)));
}

/** A rectangle about `centre`, `length` along `direction`. */
export function box(centre: Position, direction: Position, length: number, width: number): Polygon {
  const corner = (along: number, aside: number): Position =>
    moved(moved(centre, direction, (along * length) / 2), across(direction), (aside * width) / 2);
  return [corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)];
}
