// Everything that a worker can be asked to do. A table is loaded with its first job, so that workers start quickly.
import type { Task } from '../../core/task.ts';
import type { ANALYSIS_JOBS } from './jobs/analysis.ts';
import type { FILE_JOBS } from './jobs/files.ts';
import type { MAP_JOBS } from './jobs/map.ts';
import type { SEARCH_JOBS } from './jobs/search.ts';
import type { Workbench } from './workbench.ts';

type Prefixed<Prefix extends string, Table> = { [Name in keyof Table & string as `${Prefix}.${Name}`]: Table[Name] };
type Jobs = Prefixed<'search', typeof SEARCH_JOBS> &
  Prefixed<'map', typeof MAP_JOBS> &
  Prefixed<'analysis', typeof ANALYSIS_JOBS> &
  Prefixed<'files', typeof FILE_JOBS>;

export type JobName = keyof Jobs;
export type JobArguments<Name extends JobName> = Parameters<Jobs[Name]>[0];
export type JobResult<Name extends JobName> = Awaited<ReturnType<Jobs[Name]>>;

type AnyJob = (args: never, task: Task, bench: Workbench) => unknown;

const TABLES: Record<string, () => Promise<Record<string, AnyJob>>> = {
  search: async () => (await import('./jobs/search.ts')).SEARCH_JOBS,
  map: async () => (await import('./jobs/map.ts')).MAP_JOBS,
  analysis: async () => (await import('./jobs/analysis.ts')).ANALYSIS_JOBS,
  files: async () => (await import('./jobs/files.ts')).FILE_JOBS,
};

export async function loadJob(name: JobName): Promise<(args: unknown, task: Task, bench?: Workbench) => unknown> {
  const [table, job] = name.split('.');
  return (await TABLES[table]())[job] as (args: unknown, task: Task, bench?: Workbench) => unknown;
}
