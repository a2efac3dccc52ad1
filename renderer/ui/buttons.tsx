import type { LucideIcon } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { attempt } from '../state/notices.ts';
import { keepFocusOnMap } from './focus.ts';

export interface ButtonProps {
  readonly icon?: LucideIcon;
  readonly disabled?: boolean;
  readonly pressed?: boolean;
  readonly title?: string;
  /** If it fails, the user is told. */
  readonly onClick: () => unknown;
}

export function Button(
  props: ButtonProps & { readonly primary?: boolean; readonly children: ComponentChildren },
): VNode {
  return (
    <button {...attributes(props)} class={props.primary ? 'button primary' : 'button'}>
      {props.icon && <props.icon size={14} />}
      {props.children}
    </button>
  );
}

export function IconButton(props: ButtonProps & { readonly icon: LucideIcon; readonly label: string }): VNode {
  return (
    <button {...attributes(props)} class="icon-button" aria-label={props.label} title={props.title ?? props.label}>
      <props.icon size={15} />
    </button>
  );
}

function attributes({ disabled, pressed, title, onClick }: ButtonProps): object {
  return {
    type: 'button',
    disabled,
    title,
    'aria-pressed': pressed,
    onMouseDown: keepFocusOnMap,
    onClick: () => attempt(onClick),
  };
}
