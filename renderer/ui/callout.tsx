import { CircleAlert, Info } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';

export function Callout({ problem, children }: { problem?: boolean; children: ComponentChildren }): VNode {
  return (
    <div class={problem ? 'callout problem' : 'callout'} role={problem ? 'alert' : 'note'}>
      {problem ? <CircleAlert size={14} /> : <Info size={14} />}
      <div>{children}</div>
    </div>
  );
}
