import type { PlannedRoute } from '../../app/service/api.ts';
import type { SearchOptions } from '../../core/map/schema.ts';
import { wasCancelled } from '../state/notices.ts';
import type { Journey } from '../state/selection.ts';

export interface Question extends Journey {
  readonly search: SearchOptions;
  /** Names the cells and terrains that it is asked about. */
  readonly ground: string;
}

export interface Demand {
  readonly question: Question;
  /** Answers from an earlier revision are late. */
  readonly revision: number;
  readonly dragging: boolean;
}

export interface FollowerPorts {
  plan(question: Question, quick: boolean, stop: AbortSignal): Promise<PlannedRoute>;
  show(question: Question, planned: PlannedRoute, provisional: boolean): void;
  fail(error: unknown): void;
}

/** A pointer that stays still this long is at rest. */
export const REST_MS = 120;
/** Where the exact search took longer than this, a quick answer goes first. */
export const SLOW_MS = 100;

/** Keeps one route's answer current, with one request in flight at most. */
export class RouteFollower {
  readonly #ports: FollowerPorts;
  #exactIsSlow: boolean;
  #wanted: Demand | undefined;
  #key = '';
  #flight: { readonly quick: boolean; readonly control: AbortController } | undefined;
  #rest: ReturnType<typeof setTimeout> | undefined;

  constructor(ports: FollowerPorts, expectSlow: boolean) {
    this.#ports = ports;
    this.#exactIsSlow = expectSlow;
  }

  /** True if the question is new. */
  want(demand: Demand): boolean {
    const key = JSON.stringify(demand.question);
    if (key === this.#key) return false;
    this.#key = key;
    this.#wanted = demand;
    // A pointer moves faster than any search: cancelling each quick answer for the next would show none.
    if (!(demand.dragging && this.#flight?.quick)) this.#begin(demand);
    return true;
  }

  stop(): void {
    clearTimeout(this.#rest);
    this.#flight?.control.abort();
    this.#flight = undefined;
  }

  #begin(demand: Demand): void {
    this.stop();
    void this.#ask(demand, demand.dragging || this.#exactIsSlow);
  }

  async #ask(demand: Demand, quick: boolean): Promise<void> {
    const control = new AbortController();
    this.#flight = { quick, control };
    const started = Date.now();
    const [outcome] = await Promise.allSettled([this.#ports.plan(demand.question, quick, control.signal)]);
    const took = Date.now() - started;
    if (!quick && (took > SLOW_MS || !control.signal.aborted)) this.#exactIsSlow = took > SLOW_MS;
    if (control.signal.aborted) return;
    this.#flight = undefined;
    const wanted = this.#wanted ?? demand;
    if (outcome.status === 'fulfilled' && outcome.value.revision >= wanted.revision) {
      this.#ports.show(demand.question, outcome.value, quick);
    }
    if (wanted !== demand) this.#begin(wanted);
    else if (outcome.status === 'rejected' && (!quick || wasCancelled(outcome.reason)))
      this.#ports.fail(outcome.reason);
    else if (quick) this.#rest = setTimeout(() => void this.#ask(demand, false), demand.dragging ? REST_MS : 0);
  }
}
