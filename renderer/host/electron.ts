import type { Host } from '../../app/service/host.ts';
import type { Bridge } from '../../app/window/protocol.ts';
import { remoteService, valueOf } from './calls.ts';
import { createListeners } from './listeners.ts';
import { mainFile } from './main-file.ts';

export function electronHost(bridge: Bridge): Host {
  const { listen, emit } = createListeners();
  bridge.listen(emit);
  return {
    service: remoteService((name, args) => bridge.call(name, args)),
    listen,
    pickFile: (purpose) => bridge.pickFile(purpose).then(valueOf),
    // The files that it names are read from beside it.
    acceptFiles: async (files) => valueOf(await bridge.acceptFile(mainFile(files))),
    save: (files) => bridge.save(files).then(valueOf),
    setMenus: (menus) => void bridge.setMenus(menus).then(valueOf),
  };
}
