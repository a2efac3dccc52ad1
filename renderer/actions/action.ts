import type { Signal } from '@preact/signals';
import type { LucideIcon } from 'lucide-preact';

/** Something that a person can ask for. One list of these feeds the menus, shortcuts, palette and shortcut sheet. */
export interface Action {
  readonly id: string;
  readonly label: string;
  /** The menu, then optionally a section of it: `Edit` or `Edit/selection`. */
  readonly group: string;
  /** Such as `B`, `[`, `Delete` or `Mod+Shift+Z`, where Mod is Ctrl or Command. Menus show the first. */
  readonly shortcuts?: readonly string[];
  readonly icon?: LucideIcon;
  /** It can be used on the start screen too. */
  readonly withoutMap?: boolean;
  /** These two read signals, so whatever shows the action follows them. */
  enabled?(): boolean;
  checked?(): boolean;
  run(): void | Promise<unknown>;
}

export function grouped(group: string, actions: readonly Omit<Action, 'group'>[]): Action[] {
  return actions.map((action) => ({ group, ...action }));
}

/** For an action that turns something on and off. */
export function switching(on: Signal<boolean>): Pick<Action, 'checked' | 'run'> {
  return { checked: () => on.value, run: () => void (on.value = !on.peek()) };
}
