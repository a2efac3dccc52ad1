import type { VNode } from 'preact';
import { keepFocusOnMap } from '../ui/focus.ts';
import { chooseTool } from './controller.ts';
import { activeTool } from './settings.ts';
import { TOOL_GROUPS, TOOLS } from './tools.ts';

/** One stop for Tab. The up and down arrows move between the tools. */
export function Toolbar(): VNode {
  const onKeyDown = (event: KeyboardEvent & { currentTarget: HTMLElement }): void => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    const next = (TOOLS.findIndex(({ id }) => id === activeTool.peek()) + step + TOOLS.length) % TOOLS.length;
    chooseTool(TOOLS[next].id);
    event.currentTarget.querySelectorAll('button')[next].focus();
  };
  return (
    <div class="toolbar" role="toolbar" aria-label="Tools" aria-orientation="vertical" onKeyDown={onKeyDown}>
      {TOOL_GROUPS.map((tools) => (
        <div key={tools[0].id} class="toolbar-group">
          {tools.map(({ id, label, icon: Icon, shortcut }) => (
            <button
              key={id}
              class="icon-button"
              aria-label={label}
              aria-keyshortcuts={shortcut}
              aria-pressed={activeTool.value === id}
              tabIndex={activeTool.value === id ? 0 : -1}
              onMouseDown={keepFocusOnMap}
              onClick={() => chooseTool(id)}
            >
              <Icon size={18} />
              <span class="toolbar-tip" aria-hidden="true">
                {label}
                <kbd>{shortcut}</kbd>
              </span>
            </button>
          ))}
        </div>
      ))}
    </div>
  );
}
