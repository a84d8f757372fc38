import type { BotName } from '../../../engine/bot.ts';
import { FastDice } from '../../../engine/dice/fast.ts';
import { must } from '../../../engine/errors.ts';
import { playOut } from '../../../engine/play.ts';
import { Random } from '../../../engine/random.ts';
import { builtIn } from '../content/content.ts';
import type { Fighter, FightKind, Side } from '../model/fight.ts';
import { fightOf, isDuel } from '../model/lookups.ts';
import type { Sheet } from '../model/sheet.ts';
import { DEFAULT_SETTINGS, type FightInput, GM } from '../model/state.ts';
import { bots, rules } from './bots.ts';
import { TRIAL_RUNS, tuned } from './tuning.ts';

/** One fight for the computer to play on both sides. It is plain JSON, so it can be sent to a worker. */
export interface Matchup {
  party: readonly Sheet[];
  /** In a duel of any kind, the one who is challenged. */
  opponents: readonly Sheet[];
  /** Left out: major against a lone opponent that is a boss or outnumbered, and otherwise normal. */
  kind?: FightKind | undefined;
  /** For the party, then the opponents. Standard unless given. */
  bots?: readonly [BotName, BotName] | undefined;
  /** What every fighter starts with, or a figure for each side. Left out or null, each has what its sheet says. */
  chi?: number | readonly [number | null, number | null] | undefined;
  /** The expert's playouts for one decision. */
  steps?: number | undefined;
}

export interface FightResult {
  winner: Side;
  rounds: number;
  /** Actions that the bots chose. */
  decisions: number;
}

const SETTINGS = { ...DEFAULT_SETTINGS, claims: false };

/** The input that sets the same fight up at a table, with every seat the computer's. */
export function matchupInput({ party, opponents, chi, kind: given }: Matchup): FightInput {
  const lone = opponents.length === 1 && (party.length > 1 || opponents[0]?.rank === 'boss');
  const kind = given ?? (lone ? 'major' : 'normal');
  const holding = (sheets: readonly Sheet[], side: 0 | 1): Sheet[] => {
    const amount = (typeof chi === 'number' ? chi : chi?.[side]) ?? null;
    return sheets.map((sheet) => (amount === null || amount === sheet.chi ? sheet : { ...sheet, chi: amount }));
  };
  const [ours, theirs] = [holding(party, 0), holding(opponents, 1)];
  const duel = isDuel({ kind });
  return {
    mode: 'fight',
    kind,
    party: (duel ? [...ours, ...theirs] : ours).map((sheet) => ({ sheet, computer: true })),
    opponents: duel ? [] : theirs,
    gm: 'computer',
    backdrop: 'street',
    settings: SETTINGS,
  };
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
