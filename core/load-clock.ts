/** Adds up the time spent loading or building what queries share, so that it can be reported apart from searching. */
export class LoadClock {
  ms = 0;

  time<T>(work: () => T): T {
    const [before, started] = [this.ms, performance.now()];
    try {
      return work();
    } finally {
      // Work may nest: the outermost time is the one that counts.
      this.ms = before + performance.now() - started;
    }
  }
}
