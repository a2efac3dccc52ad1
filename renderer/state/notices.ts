import { signal, type Signal } from '@preact/signals';

export interface Notice {
  readonly message: string;
  readonly tone: 'info' | 'error';
}

const INFO_MS = 5000;
const MOST_SHOWN = 4;

export const notices: Signal<readonly Notice[]> = signal([]);

export function notify(message: string): void {
  const notice = show(message, 'info');
  setTimeout(() => dismiss(notice), INFO_MS + 20 * message.length);
}

/** An error stays until it is dismissed. Work that was cancelled is no error. */
export function reportError(error: unknown): void {
  if (!wasCancelled(error)) show(messageOf(error), 'error');
}

/** Starts `work` now, and tells the user if it fails, at once or later. */
export function attempt(work: () => unknown): void {
  new Promise((resolve) => resolve(work())).catch(reportError);
}

export function dismiss(notice: Notice): void {
  notices.value = notices.peek().filter((other) => other !== notice);
}

export function dismissErrors(): void {
  notices.value = notices.peek().filter(({ tone }) => tone !== 'error');
}

export function wasCancelled(error: unknown): boolean {
  return error instanceof Error && error.name === 'CancelledError';
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

function show(message: string, tone: Notice['tone']): Notice {
  const notice = { message, tone };
  notices.value = [...notices.peek().filter((other) => other.message !== message), notice].slice(-MOST_SHOWN);
  return notice;
}
