import { Check, Search } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Keys } from '../actions/action-button.tsx';
import type { Action } from '../actions/action.ts';
import { allActions, isEnabled, menuOf, runAction } from '../actions/registry.ts';
import { closeDialog } from '../state/layout.ts';
import { Modal } from '../ui/dialog.tsx';
import { reveal } from '../ui/reveal.ts';

export function CommandPalette(): VNode {
  const [sought, setSought] = useState('');
  const [position, setPosition] = useState(0);
  const found = matches(sought);

  function choose(action: Action): void {
    closeDialog();
    runAction(action);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.isComposing || found.length === 0) return;
    if (event.key === 'Enter') choose(found[Math.min(position, found.length - 1)]);
    else if (event.key === 'ArrowDown') setPosition((position + 1) % found.length);
    else if (event.key === 'ArrowUp') setPosition((position + found.length - 1) % found.length);
    else return;
    event.preventDefault();
  }

  return (
    <Modal label="Commands" look="palette" lightDismiss>
      <header>
        <Search size={16} />
        <input
          role="combobox"
          aria-label="Find a command"
          aria-expanded
          aria-controls="commands"
          aria-activedescendant={`command-${position}`}
          placeholder="Find a command"
          value={sought}
          onKeyDown={onKeyDown}
          onInput={({ currentTarget }) => {
            setSought(currentTarget.value);
            setPosition(0);
          }}
        />
      </header>
      <div id="commands" role="listbox" aria-label="Commands found">
        {found.map((action, index) => (
          <div
            key={action.id}
            id={`command-${index}`}
            class="menu-item"
            role="option"
            aria-selected={index === position}
            ref={index === position ? reveal : undefined}
            onPointerMove={() => setPosition(index)}
            onClick={() => choose(action)}
          >
            <span class="mark">
              {action.checked?.() ? <Check size={14} /> : action.icon && <action.icon size={14} />}
            </span>
            <span class="name">
              {action.label} <span class="remark">{menuOf(action)}</span>
            </span>
            <Keys shortcut={action.shortcuts?.[0]} />
          </div>
        ))}
        {found.length === 0 && <p class="hint">No command that can be used now has that name.</p>}
      </div>
    </Modal>
  );
}

/** Every word must occur. Labels that begin with what was typed come first. */
function matches(sought: string): Action[] {
  const text = sought.trim().toLowerCase();
  const leads = ({ label }: Action): number => Number(label.toLowerCase().startsWith(text));
  return allActions()
    .filter(isEnabled)
    .filter((action) =>
      text.split(/\s+/).every((word) => `${action.label} ${menuOf(action)}`.toLowerCase().includes(word)),
    )
    .sort((a, b) => leads(b) - leads(a));
}
