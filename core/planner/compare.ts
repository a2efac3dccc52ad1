import type { SearchOptions } from '../map/schema.ts';

/** The searches that `compare` sets side by side. */
export function comparedSearches(): { label: string; search: SearchOptions }[] {
  return [
    { label: 'Auto', search: { algorithm: 'auto' } },
    { label: 'A*', search: { algorithm: 'astar' } },
    { label: 'A*, weight 1.5', search: { algorithm: 'astar', weight: 1.5 } },
    { label: 'Dijkstra', search: { algorithm: 'dijkstra' } },
    { label: 'JPS', search: { algorithm: 'jps' } },
    { label: 'HPA*', search: { algorithm: 'hpa' } },
    { label: 'BFS', search: { algorithm: 'bfs' } },
    { label: 'DFS', search: { algorithm: 'dfs' } },
  ];
}
