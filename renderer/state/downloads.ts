import type { Download } from '../../app/service/api.ts';
import type { RouteFormat } from '../../core/formats/schema.ts';
import { host, service } from './connection.ts';
import { changesSettled } from './editing.ts';
import { runJob } from './jobs.ts';
import { notify } from './notices.ts';

/** Has the service make files, and the host save them. */
export async function download(make: (job: string) => Promise<Download>, stop?: AbortSignal): Promise<void> {
  await changesSettled();
  const { files, notes } = await runJob('Exporting', make, stop);
  if (await host().save(files)) {
    notify([`Exported ${files.map(({ name }) => name).join(' and ')}.`, ...notes].join(' '));
  }
}

export function exportRoutes(map: string, routes: string[], format: RouteFormat, stop?: AbortSignal): Promise<void> {
  return download((job) => service().exportRoutes({ map, routes, format, job }), stop);
}
