import type { PlannedRoute } from '../../app/service/api.ts';
import type { SearchOptions } from '../../core/map/schema.ts';
import type { Journey } from '../state/active.ts';
import { wasCancelled } from '../state/notices.ts';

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
/** On a map that is not prepared yet, the quick method may be the slower. It is given at least this long. */
export const PATIENCE_MS = 300;

/** Keeps one route's answer current, with one request in flight at most. */
export class RouteFollower {
  readonly #ports: FollowerPorts;
  /** How long the exact search took last time. */
  #exactMs: number;
  #wanted: Demand | undefined;
  #key = '';
  /** Rules under which a quick answer has come, so that later ones need only repairs. */
  #preparedRules = '';
  #flight: { readonly quick: boolean; readonly control: AbortController } | undefined;
  /** Runs until it is the exact search's turn. */
  #turn: ReturnType<typeof setTimeout> | undefined;

  constructor(ports: FollowerPorts, expectedMs: number) {
    this.#ports = ports;
    this.#exactMs = expectedMs;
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
    clearTimeout(this.#turn);
    this.#flight?.control.abort();
    this.#flight = undefined;
  }

  #begin(demand: Demand): void {
    this.stop();
    void this.#ask(demand, demand.dragging || this.#exactMs > SLOW_MS);
  }

  #goExactAfter(ms: number): void {
    this.#turn = setTimeout(() => {
      this.stop();
      if (this.#wanted) void this.#ask(this.#wanted, false);
    }, ms);
  }

  async #ask(demand: Demand, quick: boolean): Promise<void> {
    const control = new AbortController();
    this.#flight = { quick, control };
    const rules = JSON.stringify(demand.question.rules);
    if (quick && rules !== this.#preparedRules) this.#goExactAfter(Math.max(PATIENCE_MS, this.#exactMs));
    const started = Date.now();
    const [outcome] = await Promise.allSettled([this.#ports.plan(demand.question, quick, control.signal)]);
    const took = Date.now() - started;
    // A search that was cut short would have taken at least that long.
    if (!quick) this.#exactMs = Math.max(took, control.signal.aborted ? this.#exactMs : 0);
    if (control.signal.aborted) return;
    this.#flight = undefined;
    clearTimeout(this.#turn);
    if (quick && outcome.status === 'fulfilled') this.#preparedRules = rules;
    const wanted = this.#wanted ?? demand;
    if (outcome.status === 'fulfilled' && outcome.value.revision >= wanted.revision) {
      this.#ports.show(demand.question, outcome.value, quick);
    }
    if (wanted !== demand) this.#begin(wanted);
    else if (outcome.status === 'rejected' && (!quick || wasCancelled(outcome.reason))) {
      this.#ports.fail(outcome.reason);
    } else if (quick) this.#goExactAfter(demand.dragging ? REST_MS : 0);
  }
}
