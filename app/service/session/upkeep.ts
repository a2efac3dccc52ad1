import { CancelledError, InputError } from '../../../core/errors.ts';
import type { Rules } from '../../../core/map/schema.ts';
import { hasThumbnailOf, THUMBNAIL_SIDE, writeThumbnail } from '../../store/thumbnail.ts';
import { packError } from '../../workers/errors.ts';
import { rulesKey } from '../../workers/sameness.ts';
import type { Crew } from '../../workers/shared-map.ts';
import { partOf, type Watch } from '../../workers/watch.ts';
import type { Context } from '../context.ts';
import { prepare } from '../../operations/prepare.ts';
import type { Session } from './session.ts';

const PAUSE_MS = 700;
const PREPARED_RULE_SETS = 4;

/** What the service does for a map by itself, once editing pauses: it prepares for routes, and redraws the thumbnail. */
export class Upkeep {
  readonly #session: Session;
  readonly #context: Context;
  readonly #job: string;
  /** The rules that routes were planned under, the latest last. */
  readonly #wanted = new Map<string, Rules>();
  /** Rules that the present cells are prepared for, or for which the user cancelled that. */
  #settled = new Set<string>();
  #timer: NodeJS.Timeout | undefined;
  #running: Promise<void> = Promise.resolve();
  #closed = false;

  constructor(session: Session, context: Context) {
    this.#session = session;
    this.#context = context;
    this.#job = `upkeep-${session.shared.id}`;
    this.#schedule();
  }

  want(rules: Rules): void {
    const key = rulesKey(rules);
    const known = this.#wanted.delete(key);
    this.#wanted.set(key, rules);
    if (this.#wanted.size > PREPARED_RULE_SETS) this.#wanted.delete(this.#wanted.keys().next().value!);
    if (!known && !this.#settled.has(key)) this.#schedule();
  }

  /** What was finished stays in the cache, so starting again repeats only what the edit touched. */
  groundChanged(): void {
    this.#settled = new Set();
    this.#context.activities.cancel(this.#job);
    this.#schedule();
  }

  async close(): Promise<void> {
    this.#closed = true;
    clearTimeout(this.#timer);
    this.#context.activities.cancel(this.#job);
    await this.#running;
    const { small, shared, map } = this.#session;
    if (small) await this.#redrawThumbnail(shared.alone(map), {}).catch((error: unknown) => this.#report(error));
  }

  #schedule(): void {
    clearTimeout(this.#timer);
    if (this.#closed) return;
    const start = (): void => void (this.#running = this.#running.then(() => this.#run()));
    this.#timer = setTimeout(start, PAUSE_MS);
  }

  async #run(): Promise<void> {
    if (this.#closed) return;
    const pending = [...this.#wanted].filter(([key]) => !this.#settled.has(key)).reverse();
    for (const [key] of pending) this.#settled.add(key);
    // Near-cheapest routes come first for every set of rules: dragging a pin depends on them.
    const steps = (['hpa', 'auto'] as const).flatMap((algorithm) => pending.map(([, rules]) => ({ rules, algorithm })));
    const work = async (watch: Watch): Promise<void> => {
      const session = this.#session;
      const crew = session.crew('bulk');
      await this.#redrawThumbnail(session.small ? session.shared.alone(session.map) : crew, { signal: watch.signal });
      for (const [index, { rules, algorithm }] of steps.entries()) {
        await prepare(crew, rules, algorithm, partOf(watch, index / steps.length, (index + 1) / steps.length));
      }
    };
    await this.#context.activities
      .run(this.#job, 'Preparing faster routes', work, true)
      .catch((error: unknown) => this.#report(error));
  }

  async #redrawThumbnail(crew: Crew, watch: Watch): Promise<void> {
    const { file, map } = this.#session;
    if (file.unwritable || file.read((db) => hasThumbnailOf(db, map))) return;
    const picture = await crew.run('map.picture', THUMBNAIL_SIDE, watch);
    if (!file.unwritable) file.write((db) => writeThumbnail(db, map, picture));
  }

  #report(error: unknown): void {
    if (error instanceof CancelledError) return;
    const { message } = packError(error);
    this.#context.emit({
      kind: 'fault',
      message: error instanceof InputError ? message : `Preparing failed: ${message}`,
    });
  }
}
