// Loaded ahead of a timed program. It is CommonJS so that bare Node is not charged for the module loader.
if (require('node:worker_threads').isMainThread) {
  process.on('exit', () => require('node:fs').writeSync(3, String(process.resourceUsage().maxRSS)));
}
