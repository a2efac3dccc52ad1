// Copied cells stay in the window, from map to map. The system's clipboard tells whether something newer was copied.
import type { Clip } from '../../../core/edit/schema.ts';
import { service } from '../../state/connection.ts';
import { notify } from '../../state/notices.ts';
import { chooseTool } from '../controller.ts';
import { copyCells, deleteSelection, floatingClip, selection, withSelection } from './selection.ts';

let copied: { readonly clip: Clip; readonly receipt: string | null } | undefined;

export function copySelection(): Promise<unknown> {
  return withSelection(async (map, rect) => {
    const clip = await copyCells(map, rect);
    const receipt = `${clip.width} × ${clip.height} cells of ${map.name}, copied in Gridway`;
    const written = await navigator.clipboard.writeText(receipt).then(
      () => receipt,
      () => null,
    );
    copied = { clip, receipt: written };
  });
}

export async function cutSelection(): Promise<void> {
  await copySelection();
  await deleteSelection('Cut');
}

/** Floats the cells that were copied last: here, or elsewhere as a text map. */
export async function paste(): Promise<void> {
  await withSelection(() => undefined);
  // Where the system's clipboard is refused, what was copied here can still be pasted.
  const text = copied?.receipt === null ? '' : await navigator.clipboard.readText().catch(() => '');
  if (text.trim() !== '' && text !== copied?.receipt) floatClip(await service().clipFromText({ text }));
  else if (copied) floatClip(copied.clip);
  else notify('There is nothing to paste. Copy a selection or a text map first.');
}

/** The cells follow the pointer until a click places them. */
export function floatClip(clip: Clip): void {
  chooseTool('select');
  selection.value = null;
  floatingClip.value = clip;
}
