// Maps that arrive from outside: dropped on the window, pasted as text, or opened by the system.
import { signal, type Signal } from '@preact/signals';
import { isTextField } from '../actions/dispatch.ts';
import { ImportDialog } from '../dialogs/import.tsx';
import { PasteTextDialog } from '../dialogs/paste-text.tsx';
import { host } from '../state/connection.ts';
import { runJob } from '../state/jobs.ts';
import { closeDialog, dialog, showDialog } from '../state/layout.ts';
import { openMapFile } from '../state/maps.ts';
import { attempt } from '../state/notices.ts';

export const fileHovering: Signal<boolean> = signal(false);

export async function openOrImport(path: string): Promise<void> {
  if (!/\.gridway$/i.test(path)) return showDialog(<ImportDialog key={path} path={path} />);
  closeDialog();
  await openMapFile(path);
}

export function receiveMaps(): void {
  host().listen((event) => {
    if (event.kind === 'open-file') attempt(() => openOrImport(event.path));
  });
  addEventListener('dragover', (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    fileHovering.value = true;
  });
  addEventListener('dragleave', ({ relatedTarget }) => {
    if (!relatedTarget) fileHovering.value = false;
  });
  addEventListener('drop', (event) => {
    fileHovering.value = false;
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    attempt(async () => openOrImport(await runJob('Reading', () => host().acceptFiles(files))));
  });
  addEventListener('paste', ({ target, clipboardData }) => {
    const text = clipboardData?.getData('text/plain') ?? '';
    if (isTextField(target) || dialog.peek() || !text.trim().includes('\n')) return;
    showDialog(<PasteTextDialog pasted={text} />);
  });
}
