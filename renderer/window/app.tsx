import { Import } from 'lucide-preact';
import type { VNode } from 'preact';
import { dialog } from '../state/layout.ts';
import { starting } from '../state/maps.ts';
import { openMap } from '../state/workspace.ts';
import { Editor } from './editor.tsx';
import { fileHovering } from './incoming.tsx';
import { Banner, Toasts } from './messages.tsx';
import { StartScreen } from './start-screen.tsx';
import { StatusBar } from './status-bar.tsx';
import { TopBar } from './top-bar.tsx';

export function App(): VNode {
  const map = openMap.value;
  return (
    <>
      <TopBar />
      <Banner />
      {map ? <Editor map={map} /> : starting.value ? <div class="start-screen" /> : <StartScreen />}
      <StatusBar />
      <Toasts />
      {dialog.value}
      {fileHovering.value && (
        <div class="drop-hint">
          <Import size={28} />
          Drop to open
        </div>
      )}
    </>
  );
}
