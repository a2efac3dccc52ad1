import { Circle } from 'lucide-preact';
import type { VNode } from 'preact';
import { Button, IconButton, type ButtonProps } from '../ui/buttons.tsx';
import type { Action } from './action.ts';
import { actionNamed, isEnabled, runAction } from './registry.ts';
import { shortcutText } from './shortcuts.ts';

export function ActionButton({ id, label, primary }: { id: string; label?: string; primary?: boolean }): VNode {
  const action = actionNamed(id);
  return (
    <Button {...propsOf(action)} primary={primary}>
      {label ?? action.label}
    </Button>
  );
}

export function ActionIcon({ id, label }: { id: string; label?: string }): VNode {
  const action = actionNamed(id);
  return <IconButton {...propsOf(action, label)} icon={action.icon ?? Circle} label={label ?? action.label} />;
}

export function Keys({ shortcut }: { shortcut: string | undefined }): VNode | null {
  return shortcut ? <kbd>{shortcutText(shortcut)}</kbd> : null;
}

function propsOf(action: Action, label: string = action.label): ButtonProps {
  const shortcut = action.shortcuts?.[0];
  return {
    icon: action.icon,
    title: shortcut ? `${label} (${shortcutText(shortcut)})` : label,
    disabled: !isEnabled(action),
    pressed: action.checked?.(),
    onClick: () => runAction(action),
  };
}
