// Two things that shorten the start of every command. Neither changes what runs.
const { enableCompileCache, registerHooks } = process.getBuiltinModule('node:module');

/** Spares later runs the stripping of types, and worker threads too, which read the variable. */
export function cacheCompiledCode() {
  const { directory } = enableCompileCache();
  if (directory) process.env.NODE_COMPILE_CACHE ??= directory;
}

/** Gridway's imports name their files in full, so Node need not ask the disk about each of several hundred. */
export function trustOwnImports() {
  const ownFolders = ['../../app/', '../../core/', '../../dist/'].map((path) => new URL(path, import.meta.url).href);
  registerHooks({
    resolve(specifier, context, resolveAsUsual) {
      const isOwn =
        /^\..*\.[jt]s$/.test(specifier) && ownFolders.some((folder) => context.parentURL?.startsWith(folder));
      if (!isOwn) return resolveAsUsual(specifier, context);
      const format = specifier.endsWith('.ts') ? 'module-typescript' : 'module';
      return { url: new URL(specifier, context.parentURL).href, format, shortCircuit: true };
    },
  });
}
