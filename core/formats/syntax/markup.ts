export const XML_DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n';

/** Safe in an element or a quoted attribute. XML cannot hold most control characters at all, so they become spaces. */
export function xmlText(text: string): string {
  return text
    .toWellFormed()
    .replaceAll(/[\p{Cc}\uFFFE\uFFFF]/gu, ' ')
    .replaceAll(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}
