import { X } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { closeDialog } from '../state/layout.ts';
import { messageOf, wasCancelled } from '../state/notices.ts';
import { Button, IconButton } from './buttons.tsx';
import { Callout } from './callout.tsx';
import { Progress } from './progress.tsx';

/** The browser's own modal: it traps the focus, closes on Escape, and gives the focus back. */
export function Modal(props: {
  label: string;
  look?: string;
  lightDismiss?: boolean;
  children: ComponentChildren;
}): VNode {
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const modal = element.current;
    modal?.showModal();
    const first =
      modal?.querySelector<HTMLElement>('input:not([type=radio], [type=checkbox]), textarea') ??
      modal?.querySelector<HTMLElement>('select, :checked, [type=submit]');
    first?.focus();
    if (first instanceof HTMLInputElement) first.select();
    return (): void => modal?.close();
  }, []);
  return (
    <dialog
      ref={element}
      class={props.look}
      aria-label={props.label}
      closedby={props.lightDismiss ? 'any' : 'closerequest'}
      // A dialog that was replaced by another must not close that one.
      onClose={({ currentTarget }) => currentTarget.isConnected && closeDialog()}
    >
      {props.children}
    </dialog>
  );
}

interface DialogProps {
  readonly title: string;
  readonly wide?: boolean;
  /** The other button's label. */
  readonly leave?: string;
  /** The main button. The dialog closes when `run` is done, shows its error if it fails, and stops it if closed. */
  readonly submit?: { readonly label: string; readonly disabled?: boolean; run(stop: AbortSignal): unknown };
  readonly children: ComponentChildren;
}

export function Dialog({ title, wide, leave = 'Cancel', submit, children }: DialogProps): VNode {
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<string | null>(null);
  const closing = useMemo(() => new AbortController(), []);
  useLayoutEffect(() => (): void => closing.abort(), [closing]);

  async function run(event: Event): Promise<void> {
    event.preventDefault();
    if (!submit || submit.disabled || busy) return;
    setBusy(true);
    setError(null);
    try {
      await submit.run(closing.signal);
      if (!closing.signal.aborted) closeDialog();
    } catch (failure) {
      if (!wasCancelled(failure)) setError(messageOf(failure));
      setBusy(false);
    }
  }

  return (
    <Modal label={title} look={wide ? 'wide' : undefined}>
      <form onSubmit={(event) => void run(event)}>
        <header>
          <h2 dir="auto">{title}</h2>
          <IconButton icon={X} label="Close" onClick={closeDialog} />
        </header>
        <div class="dialog-body">
          {children}
          {error && <Callout problem>{error}</Callout>}
        </div>
        {submit && (
          <footer>
            {busy && <Progress />}
            <Button onClick={closeDialog}>{leave}</Button>
            <button type="submit" class="button primary" disabled={busy || submit.disabled}>
              {submit.label}
            </button>
          </footer>
        )}
      </form>
    </Modal>
  );
}
