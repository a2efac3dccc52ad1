import {
  Crosshair,
  Gauge,
  Grid3x3,
  Keyboard,
  Maximize,
  Minus,
  Monitor,
  Moon,
  PanelsTopLeft,
  Plus,
  Search,
  Sun,
} from 'lucide-preact';
import type { SavedRoute } from '../../core/map/schema.ts';
import { fitMap, fitPoints, zoomBy } from '../canvas/camera.ts';
import { CommandPalette } from '../dialogs/command-palette.tsx';
import { GoToDialog } from '../dialogs/go-to.tsx';
import { ShortcutSheet } from '../dialogs/shortcut-sheet.tsx';
import type { Journey } from '../state/active.ts';
import { costView, gridLines, panelsShown, showDialog } from '../state/layout.ts';
import { themeChoice } from '../state/theme.ts';
import { routeViews } from '../state/workspace.ts';
import { grouped, switching, type Action } from './action.ts';
import { onMap, onRoute } from './subjects.ts';

const THEMES = [
  ['light', 'Light theme', Sun],
  ['dark', 'Dark theme', Moon],
  ['system', "The system's theme", Monitor],
] as const;

export const VIEW_ACTIONS: Action[] = [
  ...grouped('View/zoom', [
    { id: 'view.zoom-in', label: 'Zoom in', icon: Plus, shortcuts: ['+', '='], run: () => zoomBy(2) },
    { id: 'view.zoom-out', label: 'Zoom out', icon: Minus, shortcuts: ['-'], run: () => zoomBy(1 / 2) },
    { id: 'view.fit-map', label: 'Fit map', icon: Maximize, shortcuts: ['0'], run: fitMap },
    { id: 'view.fit-route', label: 'Fit route', shortcuts: ['1'], ...onRoute(fitRoute) },
    {
      id: 'view.go-to',
      label: 'Go to a coordinate…',
      icon: Crosshair,
      shortcuts: ['Mod+G'],
      run: onMap((map) => showDialog(<GoToDialog map={map} />)),
    },
  ]),
  ...grouped('View/show', [
    { id: 'view.grid', label: 'Grid lines', icon: Grid3x3, shortcuts: ['G'], ...switching(gridLines) },
    { id: 'view.costs', label: 'Colour by cost', icon: Gauge, ...switching(costView) },
    { id: 'view.panels', label: 'Side panels', icon: PanelsTopLeft, shortcuts: ['Mod+\\'], ...switching(panelsShown) },
  ]),
  ...THEMES.map(([choice, label, icon]) => ({
    id: `view.theme-${choice}`,
    label,
    icon,
    group: 'View/theme',
    withoutMap: true,
    checked: () => themeChoice.value === choice,
    run: () => void (themeChoice.value = choice),
  })),
  {
    id: 'help.commands',
    label: 'Find a command…',
    group: 'Help',
    icon: Search,
    shortcuts: ['Mod+K'],
    withoutMap: true,
    run: () => showDialog(<CommandPalette />),
  },
  {
    id: 'help.shortcuts',
    label: 'Keyboard shortcuts',
    group: 'Help',
    icon: Keyboard,
    shortcuts: ['?'],
    withoutMap: true,
    run: () => showDialog(<ShortcutSheet />),
  },
];

function fitRoute({ id }: SavedRoute, { stops }: Journey): void {
  fitPoints([...stops, ...(routeViews.peek().get(id)?.result.points ?? [])]);
}
