import { dirname } from 'node:path';
import { removeDrafts } from '../files/drafts.ts';

export const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];

/** Makes Ctrl-C take an unfinished file with it. Not before long work on this thread, which would hold the signal up. */
export function discardOnInterrupt(path: string): void {
  for (const signal of STOP_SIGNALS) {
    process.once(signal, () => {
      removeDrafts(dirname(path), (pid) => pid === process.pid);
      process.kill(process.pid, signal);
    });
  }
}
