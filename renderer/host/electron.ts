import type { Host } from '../../app/service/host.ts';
import type { Bridge } from '../../app/window/protocol.ts';
import { remoteService, valueOf } from './calls.ts';
import { createListeners } from './listeners.ts';
import { mainFile } from './main-file.ts';

export function electronHost(bridge: Bridge): Host {
  const { listen, emit } = createListeners();
  let listening = false;
  return {
    service: remoteService((name, args) => bridge.call(name, args)),
    listen(listener) {
      const stop = listen(listener);
      // The main process holds events back until this call, so that none is lost at the start.
      if (!listening) bridge.listen(emit);
      listening = true;
      return stop;
    },
    pickFile: (purpose) => bridge.pickFile(purpose).then(valueOf),
    // Only the main file is handed over: those that it names are read from beside it.
    acceptFiles: async (files) => valueOf(await bridge.acceptFile(mainFile(files))),
    save: (files) => bridge.save(files).then(valueOf),
    setMenus: (menus) => void bridge.setMenus(menus).then(valueOf),
  };
}
