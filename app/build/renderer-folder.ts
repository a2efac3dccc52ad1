import { createHash } from 'node:crypto';
import { existsSync, globSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { PACKAGE_ROOT, RUNS_FROM_SOURCE } from './layout.ts';
import { vite } from './tools.ts';

const CONFIG = 'app/build/renderer.config.ts';
const INPUTS = ['{renderer,core}/**/*.*', 'app/browser/wire.ts', CONFIG, 'package-lock.json'];
const BUILDS = join(PACKAGE_ROOT, 'node_modules/.cache/gridway');
const KEPT_MS = 10 * 60_000;

/** Where the built renderer is. A checkout builds it first, if its source has changed. */
export async function rendererFolder(): Promise<string> {
  if (!RUNS_FROM_SOURCE) return join(PACKAGE_ROOT, 'dist/renderer');
  const folder = join(BUILDS, sourceStamp());
  if (!existsSync(folder)) await build(folder);
  return folder;
}

function sourceStamp(): string {
  const hash = createHash('sha256');
  for (const path of globSync(INPUTS, { cwd: PACKAGE_ROOT }).sort()) {
    hash.update(`${path} ${statSync(join(PACKAGE_ROOT, path)).mtimeMs}\n`);
  }
  return hash.digest('hex').slice(0, 16);
}

/** Several servers may do this at once: each builds apart, and the first to finish gives its folder the name. */
async function build(folder: string): Promise<void> {
  mkdirSync(BUILDS, { recursive: true });
  removeOldBuilds();
  const draft = mkdtempSync(`${folder}-`);
  try {
    await vite(CONFIG, draft);
    renameSync(draft, folder);
  } catch (error) {
    rmSync(draft, { recursive: true, force: true });
    if (!existsSync(folder)) throw error;
  }
}

function removeOldBuilds(): void {
  for (const name of readdirSync(BUILDS)) {
    const built = statSync(join(BUILDS, name), { throwIfNoEntry: false })?.mtimeMs ?? 0;
    if (Date.now() - built > KEPT_MS) rmSync(join(BUILDS, name), { recursive: true, force: true });
  }
}
