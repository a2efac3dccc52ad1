import {
  ArrowUpDown,
  Download,
  MapPinPlus,
  Plus,
  Repeat,
  Shuffle,
  SlidersHorizontal,
  Trash2,
  WandSparkles,
} from 'lucide-preact';
import {
  addWaypoint,
  exportRoutes,
  orderStops,
  reverseRoute,
  shuffleRoute,
  toggleRoundTrip,
} from '../routing/commands.ts';
import { activeRoute } from '../state/selection.ts';
import { addRoute, deleteRoute, isRoundTrip } from '../state/stops.ts';
import { showTab } from '../state/view.ts';
import { chooseTool } from '../tools/controller.ts';
import type { Action } from './action.ts';
import { onRoute } from './subjects.ts';

async function planNewRoute(): Promise<void> {
  showTab('routes');
  chooseTool('route');
  await addRoute();
}

export const ROUTE_ACTIONS: Action[] = [
  { id: 'route.new', label: 'New route', group: 'Route/routes', icon: Plus, shortcuts: ['Shift+N'], run: planNewRoute },
  {
    id: 'route.delete',
    label: 'Delete the route',
    group: 'Route/routes',
    icon: Trash2,
    enabled: () => activeRoute.value !== undefined,
    run: () => activeRoute.value && deleteRoute(activeRoute.value.id),
  },
  { id: 'route.waypoint', label: 'Add a waypoint', group: 'Route/stops', icon: MapPinPlus, ...onRoute(addWaypoint) },
  {
    id: 'route.reverse',
    label: 'Reverse the stops',
    group: 'Route/stops',
    icon: ArrowUpDown,
    ...onRoute(reverseRoute),
  },
  {
    id: 'route.round-trip',
    label: 'Return to the start',
    group: 'Route/stops',
    icon: Repeat,
    checked: () => activeRoute.value !== undefined && isRoundTrip(activeRoute.value),
    ...onRoute(toggleRoundTrip),
  },
  {
    id: 'route.order',
    label: 'Best order of stops',
    group: 'Route/stops',
    icon: WandSparkles,
    ...onRoute(orderStops, 3),
  },
  {
    id: 'route.shuffle',
    label: 'Shuffle equally cheap routes',
    group: 'Route/search',
    icon: Shuffle,
    ...onRoute(shuffleRoute),
  },
  {
    id: 'route.rules',
    label: 'Edit the rules',
    group: 'Route/search',
    icon: SlidersHorizontal,
    run: () => showTab('rules'),
  },
  ...(['csv', 'json'] as const).map((format) => ({
    id: `route.export-${format}`,
    label: `Export the route as ${format.toUpperCase()}`,
    group: 'File/export',
    icon: Download,
    ...onRoute((route, { map }) => exportRoutes(map, [route.id], format)),
  })),
];
