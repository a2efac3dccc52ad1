export const MAP_FILE_EXTENSION = '.gridway';

export function isMapFile(path: string): boolean {
  return path.toLowerCase().endsWith(MAP_FILE_EXTENSION);
}

/** A name that every system accepts for a file. */
export function fileNameOf(name: string): string {
  // At most 4 bytes a character, which leaves room for a suffix within 255.
  const safe = Array.from(name.replace(/[\p{Cc}<>:"/\\|?*]/gu, ' '))
    .slice(0, 50)
    .join('')
    .replace(/^[\s.]+|[\s.]+$/g, '');
  return /^(con|prn|aux|nul|com\d|lpt\d)?(\.|$)/i.test(safe) ? `Map ${safe}`.trim() : safe;
}
