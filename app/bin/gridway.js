#!/usr/bin/env node
import { launch } from './launch.js';

await launch(async () => {
  const { cacheCompiledCode, trustOwnImports } = await import('./quick-start.js');
  cacheCompiledCode();
  trustOwnImports();
  // A checkout runs its source. A package holds only the build, as Node strips no types under node_modules.
  const isCheckout = process.getBuiltinModule('node:fs').existsSync(new URL('../cli/main.ts', import.meta.url));
  await import(isCheckout ? '../cli/main.ts' : '../../dist/app/cli/main.js');
});
