import { dirname } from 'node:path';
import { removeDrafts } from '../files/drafts.ts';

/** Makes Ctrl-C take an unfinished file with it. Not before long work on this thread, which would hold the signal up. */
export function discardOnInterrupt(path: string): void {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.once(signal, () => {
      removeDrafts(dirname(path), (pid) => pid === process.pid);
      process.kill(process.pid, signal);
    });
  }
}
