import { expect, test } from 'vitest';
import { matchesShortcut, shortcutText } from '../../../renderer/actions/shortcuts.ts';

const stroke = (key, code, held = '') => ({
  key,
  code,
  ctrlKey: held.includes('ctrl'),
  metaKey: held.includes('meta'),
  altKey: held.includes('alt'),
  shiftKey: held.includes('shift'),
});

test.each([
  ['Mod is Ctrl', 'Mod+Z', stroke('z', 'KeyZ', 'ctrl'), false, true],
  ['Mod is Command on a Mac', 'Mod+Z', stroke('z', 'KeyZ', 'meta'), true, true],
  ['Ctrl is not Mod on a Mac', 'Mod+Z', stroke('z', 'KeyZ', 'ctrl'), true, false],
  ['redo is not undo', 'Mod+Z', stroke('Z', 'KeyZ', 'ctrl shift'), false, false],
  ['Caps Lock changes nothing', 'B', stroke('B', 'KeyB'), false, true],
  ['a German Z counts by its letter', 'Mod+Z', stroke('z', 'KeyY', 'ctrl'), false, true],
  ['a German Z is not also Y', 'Mod+Y', stroke('z', 'KeyY', 'ctrl'), false, false],
  ['a Russian letter counts by its position', 'Mod+Z', stroke('я', 'KeyZ', 'ctrl'), false, true],
  ['Option makes a dead key', 'Alt+N', stroke('Dead', 'KeyN', 'alt'), true, true],
  ['a symbol may take Shift', '+', stroke('+', 'Equal', 'shift'), false, true],
  ['a symbol may take AltGr', '[', stroke('[', 'Digit8', 'ctrl alt'), false, true],
  ["the browser's own zoom is left alone", '+', stroke('+', 'Equal', 'ctrl shift'), false, false],
  ['the number pad gives digits', '0', stroke('0', 'Numpad0'), false, true],
  ['a named key', 'Delete', stroke('Delete', 'Delete'), false, true],
])('%s', (_, shortcut, pressed, mac, expected) => {
  expect(matchesShortcut(shortcut, pressed, mac)).toBe(expected);
});

test('shortcuts are written as each system writes them', () => {
  expect(shortcutText('Mod+Shift+Z', false)).toBe('Ctrl+Shift+Z');
  expect(shortcutText('Mod+K', true)).toBe('⌘K');
  expect(shortcutText('Mod++', false)).toBe('Ctrl++');
});
