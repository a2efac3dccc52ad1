import type { Host } from '../../app/service/host.ts';
import type { Bridge } from '../../app/window/protocol.ts';
import { browserHost } from './browser.ts';
import { electronHost } from './electron.ts';

export function connectHost(): Host {
  const { gridway } = globalThis as { gridway?: Bridge };
  return gridway ? electronHost(gridway) : browserHost();
}
