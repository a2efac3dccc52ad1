// Changes to named points.
import type { MapState } from '../../app/service/api.ts';
import type { Edit } from '../../core/edit/schema.ts';
import type { Point } from '../../core/map/geometry.ts';
import type { Place } from '../../core/map/schema.ts';
import { commit } from '../state/editing.ts';
import { freeName } from './naming.ts';

const GIVEN_NAME = /^(Start|Via|Goal)( \d+)?$/;

export function addPlace(at: Point): Promise<boolean> {
  return commit('Add point', (map) => [{ kind: 'put-place', place: newPlace(map, 'Point', at) }]);
}

export function movePlace(id: string, at: Point): Promise<boolean> {
  return changePlace('Move point', id, { at });
}

export function changePlace(label: string, id: string, change: Partial<Place>): Promise<boolean> {
  return commit(label, (map) => placeEdits(map, id, change));
}

export function deletePlace(id: string): Promise<boolean> {
  return commit('Delete point', [{ kind: 'delete-place', id }]);
}

/** It still has the name that it was given as a stop. */
export function isUnnamed({ name }: Place): boolean {
  return GIVEN_NAME.test(name);
}

/** A point that nobody named goes with the last stop that used it. */
export function deleteUnnamed(map: MapState, leaving: readonly string[]): Edit[] {
  const all = map.routes.flatMap((route) => route.stops);
  const count = (stops: readonly string[], id: string): number => stops.filter((stop) => stop === id).length;
  return map.places
    .filter((place) => leaving.includes(place.id) && isUnnamed(place))
    .filter(({ id }) => count(all, id) === count(leaving, id))
    .map(({ id }) => ({ kind: 'delete-place', id }));
}

export function placeEdits(map: MapState, id: string, change: Partial<Place>): Edit[] {
  return map.places
    .filter((place) => place.id === id)
    .map((place) => ({ kind: 'put-place', place: { ...place, ...change } }));
}

export function newPlace(map: MapState, stem: string, at: Point): Place {
  return { id: crypto.randomUUID(), name: freeName(stem, map.places), at };
}
