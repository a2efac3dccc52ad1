import { ClipboardType, Copy, Download, FilePlus, FolderOpen, History, House, Import } from 'lucide-preact';
import { ExportDialog } from '../dialogs/export.tsx';
import { NewMapDialog } from '../dialogs/new-map.tsx';
import { PasteTextDialog } from '../dialogs/paste-text.tsx';
import { SaveCopyDialog } from '../dialogs/save-copy.tsx';
import { VersionsDialog } from '../dialogs/versions.tsx';
import { host } from '../state/connection.ts';
import { showDialog } from '../state/layout.ts';
import { showStartScreen } from '../state/maps.ts';
import { openOrImport } from '../window/incoming.tsx';
import { grouped, type Action } from './action.ts';
import { onMap } from './subjects.ts';

async function pickMap(): Promise<void> {
  const path = await host().pickFile('map');
  if (path !== null) await openOrImport(path);
}

export const FILE_ACTIONS: Action[] = [
  ...grouped('File/open', [
    {
      id: 'file.new',
      label: 'New map…',
      icon: FilePlus,
      // A browser keeps Mod+N for itself.
      shortcuts: ['Alt+N', 'Mod+N'],
      withoutMap: true,
      run: () => showDialog(<NewMapDialog />),
    },
    { id: 'file.open', label: 'Open…', icon: FolderOpen, shortcuts: ['Mod+O'], withoutMap: true, run: pickMap },
    { id: 'file.import', label: 'Import…', icon: Import, shortcuts: ['Mod+I'], withoutMap: true, run: pickMap },
    {
      id: 'file.paste-text',
      label: 'Paste a text map…',
      icon: ClipboardType,
      withoutMap: true,
      run: () => showDialog(<PasteTextDialog />),
    },
    { id: 'file.home', label: 'Start screen', icon: House, run: showStartScreen },
  ]),
  ...grouped('File/keep', [
    {
      id: 'file.versions',
      label: 'Versions…',
      icon: History,
      shortcuts: ['Mod+S'],
      run: onMap((map) => showDialog(<VersionsDialog map={map} />)),
    },
    {
      id: 'file.save-copy',
      label: 'Save a copy…',
      icon: Copy,
      shortcuts: ['Mod+Shift+S'],
      run: onMap((map) => showDialog(<SaveCopyDialog map={map} />)),
    },
  ]),
  ...grouped('File/export', [
    {
      id: 'file.export',
      label: 'Export…',
      icon: Download,
      shortcuts: ['Mod+E'],
      run: onMap((map) => showDialog(<ExportDialog map={map} />)),
    },
  ]),
];
