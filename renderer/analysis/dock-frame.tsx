import { X } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { dockTable } from '../state/layout.ts';
import { IconButton } from '../ui/buttons.tsx';
import { Callout } from '../ui/callout.tsx';
import type { Answer } from '../ui/use-answer.ts';

interface DockProps {
  readonly title: string;
  readonly hint: string;
  readonly answer?: Answer<unknown>;
  readonly tools?: ComponentChildren;
  readonly children?: ComponentChildren;
}

/** A table under the map, so that a row's route can be seen beside it. */
export function DockFrame({ title, hint, answer, tools, children }: DockProps): VNode {
  return (
    <section class="dock" aria-label={title} aria-busy={answer?.busy}>
      <header>
        <h2>{title}</h2>
        <span class="hint">{answer?.busy ? 'Working…' : hint}</span>
        {tools}
        <IconButton icon={X} label="Close the table" onClick={() => (dockTable.value = null)} />
      </header>
      {answer?.error ? <Callout problem>{answer.error}</Callout> : children}
    </section>
  );
}
