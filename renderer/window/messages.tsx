import { CircleAlert, Info, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { ActionButton } from '../actions/action-button.tsx';
import { connected } from '../state/connection.ts';
import { rescueMap } from '../state/maps.ts';
import { dismiss, notices } from '../state/notices.ts';
import { openMap } from '../state/workspace.ts';
import { Button, IconButton } from '../ui/buttons.tsx';

/** Trouble that lasts, across the top of the window. */
export function Banner(): VNode | null {
  const map = openMap.value;
  if (!connected.value) {
    return (
      <div class="banner" role="alert">
        <CircleAlert size={15} />
        <span>
          Reconnecting to Gridway… All that was saved is safe. If it was stopped, start it and open the address that it
          prints.
        </span>
      </div>
    );
  }
  if (!map?.unwritable) return null;
  return (
    <div class="banner" role="alert">
      <CircleAlert size={15} />
      <span>Changes cannot be saved: {map.unwritable}</span>
      <Button primary onClick={() => rescueMap(map)}>
        Continue in a new file
      </Button>
      <ActionButton id="file.save-copy" />
    </div>
  );
}

export function Toasts(): VNode {
  return (
    <div class="toasts" aria-live="polite">
      {notices.value.map((notice) => (
        <div
          key={notice.message}
          class={`floating toast ${notice.tone}`}
          role={notice.tone === 'error' ? 'alert' : undefined}
        >
          {notice.tone === 'error' ? <CircleAlert size={15} /> : <Info size={15} />}
          <p>{notice.message}</p>
          <IconButton icon={X} label="Dismiss" onClick={() => dismiss(notice)} />
        </div>
      ))}
    </div>
  );
}
