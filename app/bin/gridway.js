#!/usr/bin/env node
import { launch } from './launch.js';

await launch(async () => {
  // Importing these would load all their lazy parts, such as streams, and slow every command.
  const { enableCompileCache } = process.getBuiltinModule('node:module');
  const { existsSync } = process.getBuiltinModule('node:fs');
  // Spares later runs the stripping of types, and worker threads too, which read the variable.
  const { directory } = enableCompileCache();
  if (directory) process.env.NODE_COMPILE_CACHE ??= directory;
  // A checkout runs its source. A package holds only the build, as Node strips no types under node_modules.
  const source = new URL('../cli/main.ts', import.meta.url);
  await import(existsSync(source) ? source.href : '../../dist/app/cli/main.js');
});
