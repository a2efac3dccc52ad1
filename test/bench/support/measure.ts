export interface Measurement {
  /** In milliseconds. */
  readonly times: readonly number[];
  /** The peak of resident memory. */
  readonly megabytes: number;
}

/** Of this process and all its threads, since it started. */
export const peakMegabytes = (): number => process.resourceUsage().maxRSS / 1024;

export const soFar = (times: readonly number[]): Measurement => ({ times, megabytes: peakMegabytes() });

/** By nearest rank. */
export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.max(0, Math.ceil(share * values.length) - 1)];
}

export const median = (values: readonly number[]): number => percentile(values, 0.5);
export const mean = (values: readonly number[]): number => values.reduce((sum, each) => sum + each, 0) / values.length;

export async function timed<Result>(work: () => Result | Promise<Result>): Promise<[ms: number, result: Result]> {
  const began = performance.now();
  const result = await work();
  return [performance.now() - began, result];
}

/** Times `work` on each input in turn. */
export async function measure<Input, Result>(
  inputs: readonly Input[],
  work: (input: Input) => Result | Promise<Result>,
): Promise<Measurement & { results: Result[] }> {
  const runs: [number, Result][] = [];
  for (const input of inputs) runs.push(await timed(() => work(input)));
  return { ...soFar(runs.map(([ms]) => ms)), results: runs.map(([, result]) => result) };
}

export const sameCost = (a: number | null, b: number | null): boolean =>
  a === b || (a !== null && b !== null && Math.abs(a - b) <= 1e-6 * b);
