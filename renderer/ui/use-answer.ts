import { useEffect, useState } from 'preact/hooks';
import { connected } from '../state/connection.ts';
import { runJob } from '../state/jobs.ts';
import { messageOf } from '../state/notices.ts';

export interface Answer<Value> {
  /** While `busy`, the answer to an earlier question. */
  readonly value?: Value;
  readonly error?: string;
  readonly busy: boolean;
}

interface Asking<Value> {
  /** For the status bar. */
  readonly label: string;
  /** Plain data. When it changes, the call in flight is cancelled and another is made. */
  readonly about: unknown;
  readonly delayMs?: number;
  /** Frees an answer that is replaced, late or no longer on show. */
  readonly discard?: (value: Value) => void;
}

/** The service's latest answer to a question, for as long as a component shows it. */
export function useAnswer<Value>(asking: Asking<Value>, ask: (job: string) => Promise<Value>): Answer<Value> {
  const { label, about, delayMs = 0, discard } = asking;
  const key = JSON.stringify(about);
  const online = connected.value;
  const [answer, setAnswer] = useState<{ key?: string; value?: Value; error?: string }>({});

  useEffect(() => {
    if (!online) return undefined;
    const control = new AbortController();
    const timer = setTimeout(() => {
      runJob(label, ask, control.signal).then(
        (value) => (control.signal.aborted ? discard?.(value) : setAnswer({ key, value })),
        (error: unknown) => control.signal.aborted || setAnswer({ key, error: messageOf(error) }),
      );
    }, delayMs);
    return (): void => {
      clearTimeout(timer);
      control.abort();
    };
  }, [key, online]);

  const { value } = answer;
  useEffect(() => (value === undefined ? undefined : (): void => discard?.(value)), [value]);

  const busy = answer.key !== key;
  return { value, error: busy ? undefined : answer.error, busy };
}
