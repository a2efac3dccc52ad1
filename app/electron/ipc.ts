// The one gate for the page's messages: each is checked for its sender and its shape.
import { isAbsolute } from 'node:path';
import { ipcMain } from 'electron';
import { z } from 'zod';
import { InputError } from '../../core/errors.ts';
import type { GuardedService } from '../window/guarded-service.ts';
import { outcomeOf } from '../window/outcome.ts';
import { callSchema, fileNameSchema } from '../window/protocol.ts';
import type { Channel } from './channels.ts';
import { pickFile, saveFiles } from './dialogs.ts';
import { showMenus } from './menus.ts';
import type { MainWindow } from './window.ts';

const text = z.string().max(200);
const menuItemSchema = z.object({
  action: text,
  label: text,
  shortcut: text.optional(),
  enabled: z.boolean(),
  checked: z.boolean().optional(),
});
const menusSchema = z
  .array(z.object({ label: text, groups: z.array(z.array(menuItemSchema).max(100)).max(100) }))
  .max(20);
const filesSchema = z
  .array(z.object({ name: fileNameSchema, bytes: z.instanceof(Uint8Array) }))
  .min(1)
  .max(16);

export function answerPage(window: MainWindow, service: GuardedService): void {
  function answer<Message>(channel: Channel, schema: z.ZodType<Message>, respond: (message: Message) => unknown): void {
    ipcMain.handle(channel, (event, message) =>
      outcomeOf(() => {
        if (!window.isSender(event)) throw new Error('Only the Gridway window may call');
        return respond(schema.parse(message));
      }),
    );
  }

  answer('call', callSchema, ({ name, args }) => service.call(name, args));
  answer('listen', z.undefined(), () => window.pageListens());
  answer('pickFile', z.enum(['map', 'queries']), async (purpose) => {
    const path = await pickFile(window.native, purpose);
    return path === undefined ? null : service.grant(path);
  });
  // The preload takes this path from a dropped `File`, which the page's own script cannot forge.
  answer('acceptFile', z.string(), (path) => {
    if (!isAbsolute(path))
      throw new InputError('That is not a file on this computer: save it first, then drop it here');
    return service.grant(path);
  });
  answer('save', filesSchema, (files) => saveFiles(window.native, files));
  answer('setMenus', menusSchema, (menus) => showMenus(menus, (action) => window.send({ kind: 'action', action })));
}
