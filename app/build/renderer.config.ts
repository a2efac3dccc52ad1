import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';

export default defineConfig({
  root: fileURLToPath(new URL('../../renderer', import.meta.url)),
  // The browser host serves the page under its token.
  base: './',
  build: {
    emptyOutDir: true,
    target: 'es2024',
    assetsInlineLimit: 0,
    // The page loads from this machine, where size costs little.
    chunkSizeWarningLimit: 4096,
    reportCompressedSize: false,
    license: { fileName: 'licenses.md' },
  },
});
