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
import type { RouteFormat } from '../../core/formats/schema.ts';
import { addRoute, deleteRoute, shuffleRoute } from '../edits/routes.ts';
import { addWaypoint, isRoundTrip, orderStops, reverseRoute, toggleRoundTrip } from '../edits/stops.ts';
import { activeRoute } from '../state/active.ts';
import { exportRoutes } from '../state/downloads.ts';
import { showTab } from '../state/layout.ts';
import { chooseTool } from '../tools/controller.ts';
import { grouped, type Action } from './action.ts';
import { onRoute } from './subjects.ts';

async function planNewRoute(): Promise<void> {
  showTab('routes');
  chooseTool('route');
  await addRoute();
}

export const ROUTE_ACTIONS: Action[] = [
  ...grouped('Route/routes', [
    { id: 'route.new', label: 'New route', icon: Plus, shortcuts: ['Shift+N'], run: planNewRoute },
    {
      id: 'route.delete',
      label: 'Delete the route',
      icon: Trash2,
      enabled: () => activeRoute.value !== undefined,
      run: () => activeRoute.value && deleteRoute(activeRoute.value.id),
    },
  ]),
  ...grouped('Route/stops', [
    { id: 'route.waypoint', label: 'Add a waypoint', icon: MapPinPlus, ...onRoute(addWaypoint) },
    { id: 'route.reverse', label: 'Reverse the stops', icon: ArrowUpDown, ...onRoute(reverseRoute) },
    {
      id: 'route.round-trip',
      label: 'Return to the start',
      icon: Repeat,
      checked: () => activeRoute.value !== undefined && isRoundTrip(activeRoute.value),
      ...onRoute(toggleRoundTrip),
    },
    { id: 'route.order', label: 'Best order of stops', icon: WandSparkles, ...onRoute(orderStops, 3) },
  ]),
  ...grouped('Route/search', [
    { id: 'route.shuffle', label: 'Shuffle equally cheap routes', icon: Shuffle, ...onRoute(shuffleRoute) },
    { id: 'route.rules', label: 'Edit the rules', icon: SlidersHorizontal, run: () => showTab('rules') },
  ]),
  ...grouped('File/export', [exporting('csv'), exporting('json')]),
];

function exporting(format: RouteFormat): Omit<Action, 'group'> {
  return {
    id: `route.export-${format}`,
    label: `Export the route as ${format.toUpperCase()}`,
    icon: Download,
    ...onRoute((route, { map }) => exportRoutes(map, [route.id], format)),
  };
}
