import { resolve } from 'node:path';

/** True in a checkout; false in the build, which keeps the same folders under `dist`. */
export const RUNS_FROM_SOURCE = import.meta.filename.endsWith('.ts');

/** The folder that holds `package.json`. */
export const PACKAGE_ROOT = resolve(import.meta.dirname, RUNS_FROM_SOURCE ? '../..' : '../../..');
