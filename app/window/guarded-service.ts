import { mkdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { onFile } from '../files/errors.ts';
import type { RecentMap, ServiceEvent } from '../service/api.ts';
import type { ServiceOptions } from '../service/service.ts';
import { startServiceThread } from '../service/thread/start.ts';
import { FileAccess } from './file-access.ts';

export type WindowOptions = Omit<ServiceOptions, 'emit'>;

/** The service as a page may use it. Its thread checks every call's shape; this checks the files that a call names. */
export interface GuardedService {
  readonly call: (name: string, args: unknown) => Promise<unknown>;
  /** Lets the page name a file that the user chose, and returns the path to name it by. */
  readonly grant: (path: string) => string;
  readonly close: () => Promise<void>;
}

const PATH_ARGUMENTS = ['path', 'queries'];

export function startGuardedService(options: WindowOptions, emit: (event: ServiceEvent) => void): GuardedService {
  const library = resolve(options.library);
  onFile(library, () => mkdirSync(library, { recursive: true }));
  const access = new FileAccess(library);
  const thread = startServiceThread({
    ...options,
    library,
    startWith: options.startWith && access.grant(options.startWith),
    emit,
  });

  return {
    async call(name, args) {
      for (const [key, value] of Object.entries(args ?? {})) {
        if (PATH_ARGUMENTS.includes(key) && typeof value === 'string') await access.check(value);
      }
      const result = await thread.call(name, args);
      // The user handed these over in an earlier run.
      if (name === 'recentMaps') for (const { path } of result as RecentMap[]) access.grant(path);
      return result;
    },
    grant: (path) => access.grant(path),
    close: () => thread.close(),
  };
}
