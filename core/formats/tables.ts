export { readPoints } from './tables/points.ts';
export { readQueries, type Query } from './tables/queries.ts';
export { batchWriter, writeMatrix, type BatchWriter } from './tables/results.ts';
