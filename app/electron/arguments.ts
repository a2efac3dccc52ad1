import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';

/** `unpackaged` is true where Electron was given the app's folder as its first argument. */
export function readArguments(argv: readonly string[], unpackaged: boolean): { map?: string; library?: string } {
  // Not strict, since Chromium's own switches come this way too.
  const { values, positionals } = parseArgs({
    args: argv.slice(1),
    options: { library: { type: 'string' } },
    strict: false,
  });
  const map = positionals.at(unpackaged ? 1 : 0);
  return {
    // A Linux file manager may pass a URL.
    map: map && (map.startsWith('file://') ? fileURLToPath(map) : resolve(map)),
    library: typeof values.library === 'string' ? resolve(values.library) : undefined,
  };
}
