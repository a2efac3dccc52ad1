import { isDeepStrictEqual } from 'node:util';
import { InputError } from '../../../core/errors.ts';
import { digestOfText } from '../../../core/map/digest.ts';
import type { Point } from '../../../core/map/geometry.ts';
import type { SearchOptions } from '../../../core/map/schema.ts';
import type { MapFile } from '../../store/map-file.ts';
import { readRouteShape, writeRouteShapes, type RouteShape } from '../../store/shape-table.ts';

const SAVE_DELAY_MS = 300;

/** A shape is kept only for the question that it answered: another seed or algorithm is meant to give another. */
export function questionOf(
  stops: readonly Point[],
  { algorithm = 'auto', weight, seed, smooth = false }: SearchOptions,
): string {
  return digestOfText(JSON.stringify([stops, algorithm, weight, seed, smooth]));
}

/** The last line of each saved route, so that it does not jump between equally cheap ones. */
export class RouteShapes {
  readonly #file: MapFile;
  readonly #unsaved = new Map<string, RouteShape>();
  #timer: NodeJS.Timeout | undefined;

  constructor(file: MapFile) {
    this.#file = file;
  }

  get(route: string, question: string): readonly Point[] | undefined {
    const shape = this.#unsaved.get(route) ?? this.#file.read((db) => readRouteShape(db, route));
    return shape?.question === question ? shape.points : undefined;
  }

  set(route: string, shape: RouteShape): void {
    if (isDeepStrictEqual(this.get(route, shape.question), shape.points)) return;
    this.#unsaved.set(route, shape);
    this.#timer ??= setTimeout(() => this.save(), SAVE_DELAY_MS);
  }

  save(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (this.#unsaved.size === 0) return;
    try {
      this.#file.write((db) => writeRouteShapes(db, this.#unsaved, this.#file.map.routes));
      this.#unsaved.clear();
    } catch (error) {
      // They stay in memory. The map's state already says why the file cannot be written.
      if (!(error instanceof InputError)) throw error;
    }
  }
}
