import type { Menu, MenuItem } from '../../app/service/host.ts';
import { attempt } from '../state/notices.ts';
import { openMap } from '../state/workspace.ts';
import type { Action } from './action.ts';

const MENUS = ['File', 'Edit', 'Tools', 'Map', 'Route', 'Analyse', 'View', 'Help'];

const actions = new Map<string, Action>();

/** Within a menu, sections and their items stand in the order in which they were registered. */
export function registerActions(added: readonly Action[]): void {
  for (const action of added) actions.set(action.id, action);
}

export function allActions(): Action[] {
  return [...actions.values()].sort((a, b) => MENUS.indexOf(menuOf(a)) - MENUS.indexOf(menuOf(b)));
}

export function actionsIn(group: string): Action[] {
  return [...actions.values()].filter((action) => action.group === group);
}

export function actionNamed(id: string): Action {
  const action = actions.get(id);
  if (!action) throw new Error(`There is no action named ${id}`);
  return action;
}

export function menuOf({ group }: Action): string {
  return group.split('/')[0];
}

export function isEnabled(action: Action): boolean {
  return (action.withoutMap === true || openMap.value !== null) && (action.enabled?.() ?? true);
}

export function runAction(action: Action): void {
  if (isEnabled(action)) attempt(() => action.run());
}

/** Reads the signals behind every action, so an effect or a component that calls it stays current. */
export function menus(): Menu[] {
  return [...Map.groupBy(allActions(), menuOf)].map(([label, members]) => ({
    label,
    groups: [...Map.groupBy(members, ({ group }) => group).values()].map((section) => section.map(itemOf)),
  }));
}

function itemOf(action: Action): MenuItem {
  const { id, label, shortcuts } = action;
  return { action: id, label, shortcut: shortcuts?.[0], enabled: isEnabled(action), checked: action.checked?.() };
}
