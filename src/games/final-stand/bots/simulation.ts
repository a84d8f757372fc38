import type { BotName } from '../../../engine/bot.ts';
import { FastDice } from '../../../engine/dice/fast.ts';
import { must } from '../../../engine/errors.ts';
import { playOut } from '../../../engine/play.ts';
import { Random } from '../../../engine/random.ts';
import { builtIn } from '../content/content.ts';
import type { Fighter, Side } from '../model/fight.ts';
import { fightOf } from '../model/lookups.ts';
import type { Sheet } from '../model/sheet.ts';
import { GM } from '../model/state.ts';
import { bots, rules } from './bots.ts';
import { type Matchup, matchupInput } from './matchup.ts';
import { TRIAL_RUNS, tuned } from './tuning.ts';

export interface FightResult {
  winner: Side;
  rounds: number;
  /** Actions that the bots chose. */
  decisions: number;
}

/** Which of the matchup's bots plays a seat. */
export function botOfSeat({ bots: names, party }: Matchup, seat: string): BotName {
  const opposing = seat === GM || (party.length === 1 && seat === 'p2');
  return names?.[opposing ? 1 : 0] ?? 'standard';
}

/**
 * Plays the fight through the real rules. Hashing a seed costs about as much as a short fight, so for many runs pass
 * one `Random` to them all.
 */
export function playEncounter(matchup: Matchup, seed: string | Random): FightResult {
  const random = typeof seed === 'string' ? new Random(seed) : seed;
  const dice = new FastDice(random);
  // Sheets carry all their figures, so a fight plays the same under any content.
  const state = rules.setup(matchupInput(matchup), builtIn, dice);
  const decisions = playOut(rules, state, {
    botFor: (seat) => bots[botOfSeat(matchup, seat)],
    context: { content: builtIn, random, steps: matchup.steps },
    dice,
  });
  const { winner, rounds } = fightOf(state);
  return { winner: must(winner), rounds, decisions };
}

/** The share of `runs` fights that the party wins. A thousand take well under a second. */
export function partyChance(matchup: Matchup, runs = 1000, seed = 'chance'): number {
  const random = new Random(seed);
  let wins = 0;
  for (let run = 0; run < runs; run++) if (playEncounter(matchup, random).winner === 'party') wins++;
  return wins / runs;
}

/** A character as it would enter a fight now. */
export function asItStands({ sheet, split, chi, energy }: Fighter): Sheet {
  return { ...sheet, split, chi, energy: energy || sheet.energy };
}

/** The same opponents, made stronger or weaker until the party wins about `target` of its fights. */
export function tunedOpponents(matchup: Matchup, target: number): Sheet[] {
  return tuned(matchup.opponents, target, (opponents) => partyChance({ ...matchup, opponents }, TRIAL_RUNS));
}
