import type { RouteResult } from '../../../core/planner/types.ts';
import { mean, median, percentile, type Measurement } from './measure.ts';

function duration(ms: number): string {
  if (ms >= 1000) return `${(ms / 1000).toFixed(2)} s`;
  return `${ms.toFixed(ms >= 100 ? 0 : ms >= 1 ? 1 : 3)} ms`;
}

function line(name: string, cells: string[], remark = ''): void {
  console.log(`${name.padEnd(44)}${cells.map((cell) => cell.padStart(10)).join('')}  ${remark}`.trimEnd());
}

export function heading(title: string): void {
  console.log(`\n${title}`);
  line('', ['median', '95th', 'peak', 'runs']);
}

export function report(name: string, { times, megabytes }: Measurement, remark?: string): void {
  const figures = [duration(median(times)), duration(percentile(times, 0.95)), `${megabytes.toFixed(0)} MB`];
  line(name, [...figures, String(times.length)], remark);
}

export function note(name: string, text: string): void {
  console.log(`${name.padEnd(44)}  ${text}`);
}

export const verdict = (target: string, met: boolean): string => `target ${target}${met ? '' : ': MISSED'}`;

/** Reports with a target for the percentile `share`. */
export function reportAgainst(name: string, measured: Measurement, targetMs: number, share = 0.5): void {
  const target = `${duration(targetMs)}${share === 0.5 ? '' : ` at the ${share * 100}th`}`;
  report(name, measured, verdict(target, percentile(measured.times, share) <= targetMs));
}

/** How much dearer `near` routes are than the `exact` ones that are proven cheapest. Targets are in per cent. */
export function reportExcess(near: RouteResult[], exact: RouteResult[], meanTarget: number, worstTarget: number): void {
  const excesses = exact.flatMap(({ cost, optimal }, index) =>
    cost && optimal ? [100 * Math.max(0, (near[index].cost ?? Infinity) / cost - 1)] : [],
  );
  if (excesses.length === 0) return note('Excess of hpa', 'no exact search fitted its budget');
  const [average, worst] = [mean(excesses), Math.max(...excesses)];
  const target = verdict(`${meanTarget}% and ${worstTarget}%`, average <= meanTarget && worst <= worstTarget);
  note(
    `Excess of hpa, ${excesses.length} routes`,
    `mean ${average.toFixed(3)}%, worst ${worst.toFixed(3)}%  ${target}`,
  );
}
