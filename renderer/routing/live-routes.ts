// Keeps every saved route's answer in step with the map and with the pin that is being dragged.
import { batch, effect, signal, untracked, type Signal } from '@preact/signals';
import type { MapState } from '../../app/service/api.ts';
import { journeyOf } from '../state/active.ts';
import { connected, service } from '../state/connection.ts';
import { cellsRevision, ground } from '../state/editing.ts';
import { runJob } from '../state/jobs.ts';
import { messageOf, wasCancelled } from '../state/notices.ts';
import { activeRouteId, draggedPlace, openMap, routeViews } from '../state/workspace.ts';
import { RouteFollower, type Demand } from './follower.ts';
import { nextGhost, type Answered } from './ghost.ts';

/** A guess at the first exact search's time from the map's size. Later ones are timed. */
const CELLS_PER_MS = 40_000;

/** By route id, for routes without a final answer: that one is on its way, or why there is none. */
export const unsettledRoutes: Signal<ReadonlyMap<string, 'searching' | { readonly problem: string }>> = signal(
  new Map(),
);

const followers = new Map<string, RouteFollower>();
let followedMap: string | undefined;

export function followRoutes(): void {
  effect(askForRoutes);
}

export function planAgain(routeId: string): void {
  release(routeId);
  askForRoutes();
}

export function dismissGhost(routeId: string): void {
  const view = routeViews.peek().get(routeId);
  put(routeViews, routeId, view && { ...view, ghost: null });
}

function askForRoutes(): void {
  const map = openMap.value;
  if (!connected.value) {
    // The last answers stay on show, and all are asked for again once the service is back.
    followedMap = undefined;
    return;
  }
  const demands = map ? demandsOf(map) : new Map<string, Demand>();
  untracked(() => {
    for (const id of followers.keys()) if (map?.id !== followedMap || !demands.has(id)) release(id);
    followedMap = map?.id;
    if (!map) return;
    for (const [id, demand] of demands) {
      const follower = followers.get(id) ?? createFollower(map, id);
      followers.set(id, follower);
      if (follower.want(demand)) put(unsettledRoutes, id, 'searching');
    }
  });
}

/** The active route comes first, so that it is answered first. */
function demandsOf(map: MapState): Map<string, Demand> {
  const dragged = draggedPlace.value;
  const active = activeRouteId.peek();
  const demands = new Map<string, Demand>();
  for (const route of map.routes.toSorted((a, b) => Number(b.id === active) - Number(a.id === active))) {
    const journey = journeyOf(map, route);
    if (!journey) continue;
    const stops = journey.stops.map((at, index) => (route.stops[index] === dragged?.id ? dragged.at : at));
    demands.set(route.id, {
      question: { ...journey, stops, search: route.search, ground: ground.value },
      revision: cellsRevision.value,
      dragging: dragged !== null && route.stops.includes(dragged.id),
    });
  }
  return demands;
}

function createFollower({ width, height }: MapState, id: string): RouteFollower {
  let settled: Answered | undefined;
  return new RouteFollower(
    {
      plan: ({ map, rules, stops, search }, quick, stop) =>
        runJob('Planning', (job) => service().plan({ map, rules, stops, search, quick, route: id, job }), stop),
      show(question, planned, provisional): void {
        const answered = { question, result: planned.result };
        const ghost = nextGhost(settled, answered, provisional, routeViews.peek().get(id)?.ghost ?? null);
        if (!provisional) settled = answered;
        batch(() => {
          put(routeViews, id, { ...planned, provisional, ghost });
          if (!provisional) put(unsettledRoutes, id, undefined);
        });
      },
      fail(error): void {
        batch(() => {
          // An exact answer to an earlier question may lead through a new wall.
          if (!routeViews.peek().get(id)?.provisional) put(routeViews, id, undefined);
          put(unsettledRoutes, id, { problem: wasCancelled(error) ? 'The search was cancelled.' : messageOf(error) });
        });
      },
    },
    (width * height) / CELLS_PER_MS,
  );
}

function release(id: string): void {
  followers.get(id)?.stop();
  followers.delete(id);
  put(unsettledRoutes, id, undefined);
  put(routeViews, id, undefined);
}

function put<Value>(table: Signal<ReadonlyMap<string, Value>>, id: string, value: Value | undefined): void {
  if (table.peek().get(id) === value) return;
  const next = new Map(table.peek());
  if (value === undefined) next.delete(id);
  else next.set(id, value);
  table.value = next;
}
