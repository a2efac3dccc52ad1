import type { Crew } from './shared-map.ts';

/** Long enough that messages cost little, and short enough that threads finish together. */
const SLICE_MS = 30;
const SLICES_AHEAD_PER_THREAD = 3;

/**
 * Cuts items into slices, keeps every thread of the crew supplied, and yields the answers in order. It reads only a
 * few slices ahead of its consumer, so memory does not grow with the input.
 */
export async function* spread<Item, Answer>(
  { threads }: Crew,
  blocks: Iterable<readonly Item[]> | AsyncIterable<readonly Item[]>,
  maxSlice: number,
  work: (slice: readonly Item[]) => Promise<Answer>,
): AsyncIterable<Answer> {
  const depth = threads === 1 ? 1 : SLICES_AHEAD_PER_THREAD;
  const running: Promise<Answer>[] = [];
  let size = 1;
  const start = async (slice: readonly Item[]): Promise<Answer> => {
    const began = performance.now();
    const answer = await work(slice);
    // The time includes the wait behind the slices ahead.
    const fitting = Math.ceil((slice.length * SLICE_MS * depth) / (performance.now() - began));
    size = Math.min(maxSlice, 2 * size, fitting);
    return answer;
  };
  for await (const block of blocks) {
    for (let at = 0; at < block.length;) {
      const slice = block.slice(at, (at += size));
      const answer = start(slice);
      // A failure is thrown when its turn comes; those behind it never get one.
      answer.catch(() => {});
      if (running.push(answer) >= depth * threads) yield await running.shift()!;
    }
  }
  for (const answer of running) yield await answer;
}
