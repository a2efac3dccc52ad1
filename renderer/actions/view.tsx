import { Crosshair, Gauge, Keyboard, Monitor, Moon, PanelsTopLeft, Search, Sun } from 'lucide-preact';
import { CommandPalette } from '../dialogs/command-palette.tsx';
import { GoToDialog } from '../dialogs/go-to.tsx';
import { ShortcutSheet } from '../dialogs/shortcut-sheet.tsx';
import { panelsShown, showDialog, themeChoice } from '../state/view.ts';
import { costView } from '../state/workspace.ts';
import type { Action } from './action.ts';
import { onMap } from './subjects.ts';

const THEMES = [
  ['light', 'Light theme', Sun],
  ['dark', 'Dark theme', Moon],
  ['system', "The system's theme", Monitor],
] as const;

export const VIEW_ACTIONS: Action[] = [
  {
    id: 'view.go-to',
    label: 'Go to a coordinate…',
    group: 'View/zoom',
    icon: Crosshair,
    shortcuts: ['Mod+G'],
    run: onMap((map) => showDialog(<GoToDialog map={map} />)),
  },
  {
    id: 'view.costs',
    label: 'Colour by cost',
    group: 'View/show',
    icon: Gauge,
    checked: () => costView.value,
    run: () => void (costView.value = !costView.value),
  },
  {
    id: 'view.panels',
    label: 'Side panels',
    group: 'View/show',
    icon: PanelsTopLeft,
    shortcuts: ['Mod+\\'],
    checked: () => panelsShown.value,
    run: () => void (panelsShown.value = !panelsShown.value),
  },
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
