export type Keystroke = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'>;

const ON_MAC = navigator.userAgent.includes('Macintosh');

const MAC_KEYS: Record<string, string> = { Mod: '⌘', Shift: '⇧', Alt: '⌥' };
const KEYS: Record<string, string> = { Mod: 'Ctrl', Escape: 'Esc', Delete: 'Del' };

export function matchesShortcut(shortcut: string, stroke: Keystroke, mac: boolean = ON_MAC): boolean {
  const parts = partsOf(shortcut);
  const key = parts[parts.length - 1];
  const [mod, other] = mac ? [stroke.metaKey, stroke.ctrlKey] : [stroke.ctrlKey, stroke.metaKey];
  if (/^[^A-Z0-9]$/.test(key)) {
    // Layouts differ in whether a symbol takes Shift, Option or AltGr, which Windows reports as Ctrl and Alt.
    return stroke.key === key && !other && (mod && !stroke.altKey) === parts.includes('Mod');
  }
  const wanted = [parts.includes('Mod'), parts.includes('Shift'), parts.includes('Alt'), false];
  if ([mod, stroke.shiftKey, stroke.altKey, other].some((held, index) => held !== wanted[index])) return false;
  if (key.length > 1) return stroke.key === key;
  // A key that gives no Latin letter, as on a Russian layout or with Option, counts by its position.
  if (/^[a-z]$/i.test(stroke.key)) return stroke.key.toUpperCase() === key;
  return stroke.key === key || stroke.code === `Key${key}` || stroke.code === `Digit${key}`;
}

export function shortcutText(shortcut: string, mac: boolean = ON_MAC): string {
  return partsOf(shortcut)
    .map((part) => (mac ? MAC_KEYS[part] : undefined) ?? KEYS[part] ?? part)
    .join(mac ? '' : '+');
}

/** The key itself may be a plus. */
function partsOf(shortcut: string): string[] {
  return shortcut.split(/\+(?=.)/);
}
