import { randomUUID } from 'node:crypto';
import { realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import { InputError } from '../../../core/errors.ts';
import { onFile } from '../../files/errors.ts';
import { MapFile } from '../../store/map-file.ts';
import type { Watch } from '../../workers/watch.ts';
import type { Context } from '../context.ts';
import { noteOpened } from '../recent-maps.ts';
import { Session } from './session.ts';

/** The open maps. Windows that open the same file share one session. */
export class Sessions {
  readonly #context: Context;
  readonly #open = new Map<string, { readonly session: Session; readonly realPath: string }>();
  /** The paths of closed maps: another window may still be showing one. */
  readonly #closed = new Map<string, string>();

  constructor(context: Context) {
    this.#context = context;
  }

  /** The map that was opened last, of those that are still open. */
  get latest(): Session | undefined {
    return [...this.#open.values()].at(-1)?.session;
  }

  /** Up to date with its file. */
  get(id: string): Session {
    const path = this.#closed.get(id);
    const session = this.#open.get(id)?.session ?? (path === undefined ? undefined : this.#start(path, id));
    if (!session) throw new InputError('that map is no longer open: open it again');
    session.sync();
    return session;
  }

  /** Runs a call's work on its map, as an activity that shows progress and can be cancelled. */
  run<Result>(
    { map, job }: { readonly map: string; readonly job?: string },
    label: string,
    work: (session: Session, watch: Watch) => Promise<Result>,
  ): Promise<Result> {
    return this.#context.activities.run(job, label, (watch) => work(this.get(map), watch));
  }

  /** Without `id`, a file that is open already, or was, keeps the id that it had. */
  async open(givenPath: string, id?: string): Promise<Session> {
    const path = resolve(givenPath);
    const realPath = onFile(path, () => realpathSync(path));
    const open = [...this.#open.values()].find(
      (entry) => entry.realPath === realPath && !entry.session.file.status.gone,
    );
    const formerId = [...this.#closed].find(([, closedPath]) => closedPath === path)?.[0];
    const session = open?.session ?? this.#start(path, id ?? formerId ?? randomUUID());
    this.#open.delete(session.id);
    this.#open.set(session.id, { session, realPath });
    await noteOpened(this.#context.library, path);
    return session;
  }

  async close(id: string): Promise<void> {
    const session = this.#open.get(id)?.session;
    if (!session) return;
    this.#open.delete(id);
    this.#closed.set(id, session.file.path);
    await session.close();
  }

  async closeAll(): Promise<void> {
    await Promise.all([...this.#open.keys()].map((id) => this.close(id)));
    this.#closed.clear();
  }

  #start(path: string, id: string): Session {
    const session = new Session(id, new MapFile(path, 'write'), this.#context);
    this.#closed.delete(id);
    this.#open.set(id, { session, realPath: realpathSync(path) });
    return session;
  }
}
