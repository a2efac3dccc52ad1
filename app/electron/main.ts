import type * as Guarded from '../window/guarded-service.ts';
import { startDesktop } from './desktop.ts';

// A worker thread cannot start from inside the archive, so the service is loaded from its unpacked copy.
const serviceUrl = new URL(
  '../window/guarded-service.js',
  import.meta.url.replace('/app.asar/', '/app.asar.unpacked/'),
);

// Nothing is awaited here: Electron is not ready until this module has finished.
startDesktop(async (options, emit) =>
  ((await import(serviceUrl.href)) as typeof Guarded).startGuardedService(options, emit),
);
