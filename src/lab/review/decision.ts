import { must } from '../../engine/errors.ts';
import type { Tagged } from '../../engine/game.ts';
import type { Rival } from '../../engine/judge.ts';
import type { Case, Examiner } from './examiner.ts';

/** An action, and how each run so far went, from 0 for a loss to 1 for a win. */
export interface Runner {
  action: Tagged;
  wins: number[];
}

/** A decision that a player made, and what playouts have shown of it. */
export class Decision {
  /** The moment at which it was played. */
  readonly moment: number;
  /** Which fight or wave it was in, from 0. */
  readonly contest: number;
  readonly case: Case;
  readonly effort: number;
  readonly swing: number;
  /** The chance just before it, if the judge can tell that without a playout. */
  readonly glance: number | undefined;
  readonly examiner: Examiner;
  readonly played: Runner;
  readonly #seed: string;

  constructor(
    given: Pick<Decision, 'moment' | 'contest' | 'case' | 'effort' | 'swing' | 'glance' | 'examiner'>,
    action: Tagged,
    seed: string,
  ) {
    this.moment = given.moment;
    this.contest = given.contest;
    this.case = given.case;
    this.effort = given.effort;
    this.swing = given.swing;
    this.glance = given.glance;
    this.examiner = given.examiner;
    this.played = { action, wins: [] };
    this.#seed = seed;
  }

  /** The same decision with nothing known of it, to be looked at closely on other dice. */
  afresh(): Decision {
    const given = { ...this, case: { ...this.case, closely: true }, swing: 1 };
    return new Decision(given, this.played.action, `${this.#seed}/again`);
  }

  /** Brings the played action, and any rivals, up to so many runs. */
  async run(runs: number, rivals: readonly Runner[] = []): Promise<void> {
    const behind = [this.played, ...rivals].filter(({ wins }) => wins.length < runs);
    if (behind.length === 0) return;
    const heats = behind.map(({ action, wins }) => ({ action, from: wins.length, to: runs }));
    const results = await this.examiner.playHeats(this.case, this.#seed, heats);
    for (const [place, runner] of behind.entries()) runner.wins = runner.wins.concat(must(results[place]));
  }
}

/** A rival to what was played. */
export interface Challenge extends Runner, Rival<Tagged> {
  decision: Decision;
}

/** What a rival adds to the chance, with its standard error. Only the runs that the two ended differently tell anything. */
export function gainOf({ wins, decision }: Challenge): { gain: number; error: number } {
  let [sum, split] = [0, 0];
  for (const [run, won] of wins.entries()) {
    const change = won - must(decision.played.wins[run]);
    sum += change;
    split += change * change;
  }
  const runs = Math.max(1, wins.length);
  // One split run more than was seen keeps a short heat without any from looking certain.
  return { gain: sum / runs, error: Math.sqrt(split + decision.swing ** 2 - (sum * sum) / runs) / runs };
}
