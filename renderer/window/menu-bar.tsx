import { Check } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Menu } from '../../app/service/host.ts';
import { Keys } from '../actions/action-button.tsx';
import { actionNamed, menus, runAction } from '../actions/registry.ts';

/** The menus, drawn in the page where the host has none of its own. */
export function MenuBar(): VNode {
  const all = menus();
  const bar = useRef<HTMLDivElement>(null);
  const [current, setCurrent] = useState(0);
  const [open, setOpen] = useState(false);

  function focusTitle(index: number): void {
    const wrapped = (index + all.length) % all.length;
    setCurrent(wrapped);
    bar.current?.querySelectorAll<HTMLElement>('[aria-haspopup]')[wrapped].focus();
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'ArrowRight') focusTitle(current + 1);
    else if (event.key === 'ArrowLeft') focusTitle(current - 1);
    else if (event.key === 'ArrowDown' && !open) setOpen(true);
    else if (event.key === 'Escape' && open) {
      focusTitle(current);
      setOpen(false);
    } else return;
    event.preventDefault();
  }

  return (
    <div
      ref={bar}
      class="menu-bar"
      role="menubar"
      aria-label="Menus"
      onKeyDown={onKeyDown}
      onFocusOut={({ relatedTarget }) => {
        if (!(relatedTarget instanceof Node && bar.current?.contains(relatedTarget))) setOpen(false);
      }}
    >
      {all.map((menu, index) => (
        <div key={menu.label} role="none">
          <button
            type="button"
            role="menuitem"
            aria-haspopup="menu"
            aria-expanded={open && index === current}
            tabIndex={index === current ? 0 : -1}
            onPointerEnter={() => open && index !== current && focusTitle(index)}
            onClick={() => {
              setCurrent(index);
              setOpen(!open);
            }}
          >
            {menu.label}
          </button>
          {open && index === current && <MenuList menu={menu} onChosen={() => setOpen(false)} />}
        </div>
      ))}
    </div>
  );
}

function MenuList({ menu, onChosen }: { menu: Menu; onChosen: () => void }): VNode {
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => list.current?.focus(), []);

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'ArrowDown' && event.key !== 'ArrowUp') return;
    event.preventDefault();
    const items = [...(list.current?.querySelectorAll<HTMLElement>('button:enabled') ?? [])];
    const at = items.findIndex((item) => item === document.activeElement);
    items.at(event.key === 'ArrowDown' ? (at + 1) % items.length : Math.max(at, 0) - 1)?.focus();
  }

  return (
    <div ref={list} class="floating menu" role="menu" aria-label={menu.label} tabIndex={-1} onKeyDown={onKeyDown}>
      {menu.groups.map((items) => (
        <div key={items[0].action} role="group">
          {items.map(({ action, label, shortcut, enabled, checked }) => (
            <button
              key={action}
              type="button"
              class="menu-item"
              {...(checked === undefined
                ? { role: 'menuitem' }
                : { role: 'menuitemcheckbox', 'aria-checked': checked })}
              tabIndex={-1}
              disabled={!enabled}
              onPointerMove={({ currentTarget }) => currentTarget.focus()}
              onClick={() => {
                onChosen();
                runAction(actionNamed(action));
              }}
            >
              <span class="mark">{checked && <Check size={14} />}</span>
              <span class="name">{label}</span>
              <Keys shortcut={shortcut} />
            </button>
          ))}
        </div>
      ))}
    </div>
  );
}
