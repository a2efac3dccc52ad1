import { resolve } from 'node:path';
import type { SiblingScope } from '../files/source.ts';
import { Activities } from './activities.ts';
import type { Api, ServiceEvent } from './api.ts';
import { analysisCalls } from './calls/analysis.ts';
import { cellCalls } from './calls/cells.ts';
import { editingCalls } from './calls/editing.ts';
import { exportingCalls } from './calls/exporting.ts';
import { mapCalls } from './calls/maps.ts';
import { planningCalls } from './calls/planning.ts';
import { createPools, type Context } from './context.ts';
import { Sessions } from './session/sessions.ts';

export interface ServiceOptions {
  /** The folder for new and imported maps. */
  readonly library: string;
  /** The file that `startMap` opens. */
  readonly startWith?: string;
  /** Where the files that an imported map names may lie. By default, under its folder. */
  readonly siblingScope?: SiblingScope;
  readonly emit: (event: ServiceEvent) => void;
}

export interface Service {
  readonly api: Api;
  close(): Promise<void>;
}

/** The service on the calling thread. It trusts its arguments: `startServiceThread` is the gate that checks them. */
export function createService({ library, startWith, siblingScope = 'folder', emit }: ServiceOptions): Service {
  const context: Context = {
    library: resolve(library),
    siblingScope,
    pools: createPools(),
    activities: new Activities(emit),
    emit,
  };
  const sessions = new Sessions(context);
  context.pools.routes.warm(1);
  return {
    api: {
      ...mapCalls(context, sessions, startWith),
      ...editingCalls(context, sessions),
      ...cellCalls(context, sessions),
      ...planningCalls(sessions),
      ...analysisCalls(sessions),
      ...exportingCalls(sessions),
      cancel: async ({ job }) => context.activities.cancel(job),
    },
    async close(): Promise<void> {
      // Workers stop first, and hand in what they had prepared.
      await Promise.all(Object.values(context.pools).map((pool) => pool.close()));
      await sessions.closeAll();
    },
  };
}
