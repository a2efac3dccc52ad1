import { availableParallelism } from 'node:os';

export interface ThreadFlag {
  readonly threads?: number;
}

export function threadsOf({ threads }: ThreadFlag): number {
  return threads ?? availableParallelism();
}
