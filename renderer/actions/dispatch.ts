// Brings keystrokes and native menus to the registry.
import { effect } from '@preact/signals';
import { host } from '../state/connection.ts';
import { dialog } from '../state/layout.ts';
import { actionNamed, allActions, isEnabled, menus, runAction } from './registry.ts';
import { matchesShortcut } from './shortcuts.ts';

const TEXT_FIELDS = 'textarea, input:not([type=radio], [type=checkbox], [type=range], [type=color])';
const EDITS_TEXT = /^Mod\+(Shift\+)?[ACVXYZ]$/;

export function dispatchActions(): void {
  addEventListener('keydown', (event) => {
    if (event.defaultPrevented || event.isComposing || dialog.peek()) return;
    const action = allActions().find(
      (each) =>
        each.shortcuts?.some((shortcut) => matchesShortcut(shortcut, event) && !fieldWants(shortcut, event.target)) &&
        isEnabled(each),
    );
    if (!action) return;
    event.preventDefault();
    runAction(action);
  });
  host().listen((event) => {
    if (event.kind === 'action' && !dialog.peek()) runAction(actionNamed(event.action));
  });
  const { setMenus } = host();
  if (!setMenus) return;
  let shown = '';
  effect(() => {
    const current = menus();
    // Setting native menus closes one that is open, so it is done only when they differ.
    const described = JSON.stringify(current);
    if (described !== shown) setMenus(current);
    shown = described;
  });
}

export function isTextField(target: EventTarget | null): boolean {
  return target instanceof Element && target.matches(TEXT_FIELDS);
}

function fieldWants(shortcut: string, target: EventTarget | null): boolean {
  if (shortcut.startsWith('Mod+')) return isTextField(target) && EDITS_TEXT.test(shortcut);
  return isTextField(target) || target instanceof HTMLSelectElement;
}
