import type { VNode } from 'preact';
import { Keys } from '../actions/action-button.tsx';
import { allActions, menuOf } from '../actions/registry.ts';
import { Dialog } from '../ui/dialog.tsx';

/** What the canvas does by itself, which is no action. */
const GESTURES = [
  ['Pan, while dragging', 'Space'],
  ['Constrain a shape', 'Shift'],
  ['Draw with the arrow keys', 'Enter'],
  ['Pick up a terrain, with a click', 'Alt'],
  ['Cancel a gesture', 'Escape'],
];

export function ShortcutSheet(): VNode {
  const keyed = allActions().filter(({ shortcuts }) => shortcuts?.length);
  const groups = [...Map.groupBy(keyed, menuOf)].map(([title, actions]) => ({
    title,
    rows: actions.map(({ label, shortcuts }) => [label.replace(/…$/, ''), shortcuts?.[0]]),
  }));
  return (
    <Dialog wide title="Keyboard shortcuts">
      <div class="shortcuts">
        {[...groups, { title: 'On the map', rows: GESTURES }].map(({ title, rows }) => (
          <section key={title}>
            <h3>{title}</h3>
            {rows.map(([label, shortcut]) => (
              <p key={label}>
                {label}
                <Keys shortcut={shortcut} />
              </p>
            ))}
          </section>
        ))}
      </div>
    </Dialog>
  );
}
