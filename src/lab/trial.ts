import type { BotName } from '../engine/bot.ts';
import { FastDice } from '../engine/dice/fast.ts';
import type { Seat } from '../engine/game.ts';
import { playOut } from '../engine/play.ts';
import { Random } from '../engine/random.ts';
import { botOfSeat, type Matchup, matchupInput } from '../games/final-stand/bots/index.ts';
import { type Campaign, campaignInput } from '../games/last-stand/bots/index.ts';
import { lastStand } from '../games/last-stand/box.ts';
import { HORDE } from '../games/last-stand/model/index.ts';
import { contentOf } from '../table/model/content.ts';
import type { Box } from '../table/model/table.ts';
import { CONTESTS, type Contest, type Result } from './contests.ts';

/** The most playouts that an expert may be asked to make for one decision. */
export const MAX_STEPS = 1_000_000;

/** A fight of Final Stand. Sheets carry all their figures, so it needs no pack. */
export type FightTrial = { type: 'fight' } & Matchup;

/** A campaign of Last Stand. Each run has a table and waves of its own. */
export interface StandTrial extends Omit<Campaign, 'seed'> {
  type: 'stand';
  pack?: string | undefined;
}

/** Something for bots to play many times over. It is plain JSON, so that it can be sent to a worker. */
export type Trial = FightTrial | StandTrial;

/** One run of a trial, ready to play. */
export interface Staging {
  box: Box;
  contest: Contest;
  input: unknown;
  content: unknown;
  botOf(seat: Seat): BotName;
  steps: number | undefined;
  /** Feeds the dice and the bots alike. A bot cannot read ahead in it. */
  random: Random;
}

export function stage(trial: Trial, seed: string): Staging {
  const random = new Random(seed);
  switch (trial.type) {
    case 'fight': {
      const contest = CONTESTS.fight;
      const { box } = contest;
      return {
        box,
        contest,
        random,
        input: matchupInput(trial),
        content: box.content(),
        steps: trial.steps,
        botOf: (seat) => botOfSeat(trial, seat),
      };
    }
    case 'stand': {
      const contest = CONTESTS.campaign;
      const content = contentOf(lastStand, trial.pack);
      const input = campaignInput({ ...trial, seed }, content);
      const botOf = (seat: Seat): BotName => (seat === HORDE ? 'standard' : (trial.bot ?? 'standard'));
      return { box: contest.box, contest, random, input, content, steps: trial.steps, botOf };
    }
  }
}

export function playTrial(trial: Trial, seed: string): Result & { decisions: number } {
  const { box, contest, input, content, random, steps, botOf } = stage(trial, seed);
  const dice = new FastDice(random);
  const state = box.rules.setup(input, content, dice);
  const decisions = playOut(box.rules, state, {
    botFor: (seat) => box.bots[botOf(seat)],
    context: { content, random, steps },
    dice,
    until: (now) => !contest.isOn(now),
  });
  const { won, stalled, length } = contest.result(state);
  return { won, stalled, length, decisions };
}
