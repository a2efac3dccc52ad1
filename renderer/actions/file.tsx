import { ClipboardType, Copy, Download, FilePlus, FolderOpen, History, House, Import } from 'lucide-preact';
import { ExportDialog } from '../dialogs/export.tsx';
import { NewMapDialog } from '../dialogs/new-map.tsx';
import { PasteTextDialog } from '../dialogs/paste-text.tsx';
import { SaveCopyDialog } from '../dialogs/save-copy.tsx';
import { VersionsDialog } from '../dialogs/versions.tsx';
import { host } from '../state/connection.ts';
import { showStartScreen } from '../state/maps.ts';
import { showDialog } from '../state/view.ts';
import { openOrImport } from '../window/incoming.tsx';
import type { Action } from './action.ts';
import { onMap } from './subjects.ts';

async function pickMap(): Promise<void> {
  const path = await host().pickFile('map');
  if (path !== null) await openOrImport(path);
}

const opening = { group: 'File/open', withoutMap: true };

export const FILE_ACTIONS: Action[] = [
  {
    ...opening,
    id: 'file.new',
    label: 'New map…',
    icon: FilePlus,
    // A browser keeps Mod+N for itself.
    shortcuts: ['Alt+N', 'Mod+N'],
    run: () => showDialog(<NewMapDialog />),
  },
  { ...opening, id: 'file.open', label: 'Open…', icon: FolderOpen, shortcuts: ['Mod+O'], run: pickMap },
  { ...opening, id: 'file.import', label: 'Import…', icon: Import, shortcuts: ['Mod+I'], run: pickMap },
  {
    ...opening,
    id: 'file.paste-text',
    label: 'Paste a text map…',
    icon: ClipboardType,
    run: () => showDialog(<PasteTextDialog />),
  },
  { id: 'file.home', label: 'Start screen', group: 'File/open', icon: House, run: showStartScreen },
  {
    id: 'file.versions',
    label: 'Versions…',
    group: 'File/keep',
    icon: History,
    shortcuts: ['Mod+S'],
    run: onMap((map) => showDialog(<VersionsDialog map={map} />)),
  },
  {
    id: 'file.save-copy',
    label: 'Save a copy…',
    group: 'File/keep',
    icon: Copy,
    shortcuts: ['Mod+Shift+S'],
    run: onMap((map) => showDialog(<SaveCopyDialog map={map} />)),
  },
  {
    id: 'file.export',
    label: 'Export…',
    group: 'File/export',
    icon: Download,
    shortcuts: ['Mod+E'],
    run: onMap((map) => showDialog(<ExportDialog map={map} />)),
  },
];
