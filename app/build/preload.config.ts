import { defineConfig } from 'vite';

// A sandboxed preload must be one CommonJS file.
export default defineConfig({
  build: {
    lib: { entry: 'app/electron/preload.ts', formats: ['cjs'], fileName: () => 'preload.cjs' },
    rolldownOptions: { external: ['electron'] },
    emptyOutDir: false,
    minify: false,
  },
});
