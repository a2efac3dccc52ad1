import type { Bridge } from '../window/protocol.ts';

/** The page calls the main process on a channel named after the bridge's method, and hears from it on this one. */
export const EVENT_CHANNEL = 'event';

export type Channel = keyof Bridge;
