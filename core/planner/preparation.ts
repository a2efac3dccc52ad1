import { searchLevelOf } from '../hierarchy/abstract-router.ts';
import { CHUNK_LEVEL, PAGE_LEVEL, rectOf, squareAt, type Square } from '../hierarchy/levels.ts';
import { CHUNK_SIZE } from '../map/chunk.ts';
import type { Algorithm } from '../map/schema.ts';
import { MIXED } from '../rules/cost-field.ts';
import { PAGE_BITS } from '../search/layout.ts';
import type { Task } from '../task.ts';
import type { AidKind } from './aids.ts';
import type { Engine } from './engine.ts';
import type { PreparationJob } from './types.ts';

/** What is left to build for an algorithm, in stages whose jobs can run side by side. */
export function listJobs(engine: Engine, algorithm: Algorithm): PreparationJob[][] {
  const aid = (kind: AidKind): PreparationJob[] => (engine.aids.isWanted(kind) ? [{ kind }] : []);
  const stages =
    algorithm === 'hpa'
      ? [...listBlockJobs(engine), aid('hpa-landmarks')]
      : algorithm === 'auto'
        ? [aid('exact-aid')]
        : [];
  return stages.filter((jobs) => jobs.length > 0);
}

export function performJob({ aids, hierarchy, regions }: Engine, job: PreparationJob, task: Task): void {
  hierarchy.task = task;
  if (job.kind !== 'block') return aids.build(job.kind, task);
  const { level, column, row } = job;
  hierarchy.clusterAt(level, column, row);
  if (level !== CHUNK_LEVEL) return;
  const { x, y } = rectOf(job);
  hierarchy.clusterAt(PAGE_LEVEL, x >> PAGE_BITS, y >> PAGE_BITS);
  regions.summaryOf(level, column, row, task);
}

/** Open ground is left out, but for one chunk of each terrain: its clusters are all the same. */
function listBlockJobs({ field, tree, hierarchy }: Engine): PreparationJob[][] {
  const { columns, chunks } = field.grid;
  const openGrades = new Set<number>();
  let squares: Square[] = [];
  for (let index = 0; index < chunks.length; index++) {
    const [column, row] = [index % columns, Math.floor(index / columns)];
    const grade = field.soleGrade(column * CHUNK_SIZE, row * CHUNK_SIZE, CHUNK_SIZE, 1);
    if (grade !== MIXED && openGrades.has(grade)) continue;
    openGrades.add(grade);
    const isReady =
      (grade !== MIXED || tree.isNamed(index)) && hierarchy.isReady(tree.blockAt(CHUNK_LEVEL, column, row));
    if (!isReady) squares.push({ level: CHUNK_LEVEL, column, row });
  }
  const stages = [squares];
  for (let level = CHUNK_LEVEL + 1; level <= searchLevelOf(hierarchy); level++) {
    const parents = squares.map(rectOf).map(({ x, y }) => squareAt(level, x, y));
    squares = [...new Map(parents.map((parent) => [`${parent.column} ${parent.row}`, parent])).values()];
    stages.push(squares);
  }
  return stages.map((stage) => stage.map((square) => ({ kind: 'block', ...square })));
}
