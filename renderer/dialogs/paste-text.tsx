import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { service } from '../state/connection.ts';
import { switchMap } from '../state/maps.ts';
import { openMap } from '../state/workspace.ts';
import { floatClip } from '../tools/selection/clipboard.ts';
import { Checkbox } from '../ui/choices.tsx';
import { Dialog } from '../ui/dialog.tsx';

export function PasteTextDialog({ pasted = '' }: { pasted?: string }): VNode {
  const [text, setText] = useState(pasted);
  const [intoOpenMap, setIntoOpenMap] = useState(false);
  async function run(): Promise<void> {
    if (intoOpenMap) floatClip(await service().clipFromText({ text }));
    else await switchMap('Reading the text', () => service().openText({ name: 'Pasted map', text }));
  }
  return (
    <Dialog
      title="Paste a text map"
      submit={{ label: intoOpenMap ? 'Place' : 'Create map', disabled: !text.trim(), run }}
    >
      <p class="hint">
        <code>#</code> is a wall and <code>.</code> is ground. <code>S</code> and <code>E</code> mark the start and the
        goal.
      </p>
      <textarea
        class="field"
        aria-label="Text map"
        rows={12}
        wrap="off"
        spellcheck={false}
        placeholder={'S..#....\n.#.#.##.\n.#...#.E'}
        value={text}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
      />
      {openMap.value && (
        <Checkbox label="Place the cells on the open map" value={intoOpenMap} onChange={setIntoOpenMap} />
      )}
    </Dialog>
  );
}
