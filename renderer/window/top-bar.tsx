import type { VNode } from 'preact';
import { ActionButton, ActionIcon } from '../actions/action-button.tsx';
import { host } from '../state/connection.ts';
import { commit } from '../state/editing.ts';
import { theme } from '../state/theme.ts';
import { openMap } from '../state/workspace.ts';
import { TextField } from '../ui/fields.tsx';
import { MenuBar } from './menu-bar.tsx';

export function TopBar(): VNode {
  const map = openMap.value;
  return (
    <header class="top-bar">
      <div>
        <ActionIcon id="file.home" />
        {!host().setMenus && <MenuBar />}
      </div>
      <div class="map-name" title={map?.path}>
        {map && (
          <TextField
            quiet
            label="Map name"
            value={map.name}
            onChange={(name) => commit('Rename map', [{ kind: 'rename', name }])}
          />
        )}
      </div>
      <div>
        {map && (
          <>
            <ActionIcon id="edit.undo" label={map.undo ? `Undo: ${map.undo}` : undefined} />
            <ActionIcon id="edit.redo" label={map.redo ? `Redo: ${map.redo}` : undefined} />
            <ActionIcon id="file.versions" />
            <span class="divider" />
          </>
        )}
        <ActionIcon id="help.commands" />
        <ActionIcon id={theme.value === 'dark' ? 'view.theme-light' : 'view.theme-dark'} />
        {map && <ActionButton primary id="file.export" label="Export" />}
      </div>
    </header>
  );
}
