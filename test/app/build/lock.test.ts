import { expect, test } from 'vitest';
import lock from '../../../package-lock.json' with { type: 'json' };

// better-sqlite3 ships its binaries and says `gypfile: false`, but npm leaves that out when it writes the lock. The npm
// of Node 24 ignores `allowScripts`, so it would then need Python and Node's headers to install from the lock.
test('the lock spares better-sqlite3 a compile', () => {
  const entry = lock.packages['node_modules/better-sqlite3'];
  expect(entry.gypfile, 'add "gypfile": false to its entry in package-lock.json').toBe(false);
});
