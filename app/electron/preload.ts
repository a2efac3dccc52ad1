// Runs in the sandbox, bundled as one CommonJS file. The page gets these methods, and nothing of Electron's.
import { contextBridge, ipcRenderer, webUtils } from 'electron';
import type { HostEvent } from '../service/host.ts';
import type { Bridge, Outcome } from '../window/protocol.ts';
import { EVENT_CHANNEL, type Channel } from './channels.ts';

function invoke<Value>(channel: Channel, message?: unknown): Promise<Outcome<Value>> {
  return ipcRenderer.invoke(channel, message) as Promise<Outcome<Value>>;
}

const bridge: Bridge = {
  call: (name, args) => invoke('call', { name, args }),
  listen(listener) {
    // Electron's own event would hand the page `ipcRenderer`.
    ipcRenderer.on(EVENT_CHANNEL, (_event, event: HostEvent) => listener(event));
    void invoke('listen');
  },
  pickFile: (purpose) => invoke('pickFile', purpose),
  acceptFile: (file) => invoke('acceptFile', webUtils.getPathForFile(file)),
  save: (files) => invoke('save', files),
  setMenus: (menus) => invoke('setMenus', menus),
};

contextBridge.exposeInMainWorld('gridway', bridge);
