// The page's menus, shown natively. The page handles its shortcuts itself; a menu only shows them.
import { Menu, type MenuItemConstructorOptions as Item } from 'electron';
import type { MenuItem as PageItem, Menu as PageMenu } from '../service/host.ts';

const SEPARATOR: Item = { type: 'separator' };

/** The keys with which macOS edits text. They work only where a menu gives them these roles. */
const TEXT_SHORTCUT = /^Mod\+(Shift\+Z|[ZXCVA])$/;
const TEXT_MENU: Item = {
  label: 'Text',
  submenu: (['undo', 'redo', 'cut', 'copy', 'paste', 'selectAll'] as const).map((role) => ({ role })),
};

export function showMenus(menus: readonly PageMenu[], choose: (action: string) => void): void {
  const mac = process.platform === 'darwin';
  const extras: Partial<Record<string, Item[]>> = {
    File: [{ role: mac ? 'close' : 'quit' }],
    Edit: mac ? [TEXT_MENU] : [],
    View: [{ role: 'togglefullscreen' }],
  };
  const template = menus.map(({ label, groups }): Item => {
    const items = groups.map((group) => group.map((item) => nativeItem(item, mac, choose)));
    const filled = [...items, extras[label] ?? []].filter((group) => group.length > 0);
    return { label, submenu: filled.flatMap((group, index) => (index === 0 ? group : [SEPARATOR, ...group])) };
  });
  Menu.setApplicationMenu(
    Menu.buildFromTemplate(mac ? [{ role: 'appMenu' }, ...template, { role: 'windowMenu' }] : template),
  );
}

function nativeItem(
  { action, label, shortcut, enabled, checked }: PageItem,
  mac: boolean,
  choose: (action: string) => void,
): Item {
  // macOS cannot show a shortcut without acting on it, which would take the key from a text field.
  const shown = shortcut && (!mac || (shortcut.startsWith('Mod+') && !TEXT_SHORTCUT.test(shortcut)));
  return {
    id: action,
    // A single & marks an access key.
    label: label.replaceAll('&', '&&'),
    type: checked === undefined ? 'normal' : 'checkbox',
    checked: checked ?? false,
    enabled,
    ...(shown && { accelerator: accelerator(shortcut), registerAccelerator: false }),
    click: () => choose(action),
  };
}

function accelerator(shortcut: string): string {
  return shortcut.replace('Mod+', 'CommandOrControl+').replace('Arrow', '').replace(/\+$/, 'Plus');
}
