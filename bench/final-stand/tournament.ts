/** Whole Tournaments, with the standard bot in the computer's seats. */

import { actionOf } from '../../src/engine/bot.ts';
import { FastDice } from '../../src/engine/dice/fast.ts';
import { playOut } from '../../src/engine/play.ts';
import { Random } from '../../src/engine/random.ts';
import { percent } from '../../src/engine/text/words.ts';
import { finalStand } from '../../src/games/final-stand/box.ts';
import { builtIn as content } from '../../src/games/final-stand/content/content.ts';
import { BELTS } from '../../src/games/final-stand/content/tournament/belts.ts';
import type { Event } from '../../src/games/final-stand/model/events.ts';
import { RUNGS } from '../../src/games/final-stand/model/tournament.ts';
import { atLeast, atMost, type Figure, round, share } from '../figures.ts';

const { rules, bots, presets } = finalStand;
type Player = typeof bots.standard;

const usual: Player = (state, seat, context) => ({ action: actionOf(bots.standard, state, seat, context), reason: '' });

/** The standard bot, to whom the courtyard is shut. */
const miser: Player = (state, seat, context) =>
  usual({ ...state, tournament: { ...state.tournament, wares: [] } }, seat, context);

/** The standard bot, who first gives up this share of its energy for Confidence against anyone but a champion. */
export const boaster =
  (share: number): Player =>
  (state, seat, context) => {
    const offer = state.fight?.kind === 'normal' && rules.extras(state, seat).find(({ type }) => type === 'confidence');
    const energy = offer && state.fighters[0].confidence === 0 ? Math.floor(offer.most * share) : 0;
    return energy > 0 ? { action: { type: 'confidence', energy }, reason: '' } : usual(state, seat, context);
  };

export function runsOf(player: Player, runs: number, belt = 1) {
  const tally = {
    won: 0,
    fights: 0,
    pastRoundOne: 0,
    prompts: 0,
    lostAt: Array(RUNGS).fill(0),
    attacks: new Map<string, number>(),
  };
  const log = (event: Event): void => {
    if (event.type === 'fight-ended') tally.fights++;
    if (event.type === 'round-began' && event.round === 2) tally.pastRoundOne++;
    if (event.type === 'attacked' && event.fighter !== 'p1')
      tally.attacks.set(event.technique, (tally.attacks.get(event.technique) ?? 0) + 1);
  };
  for (let run = 0; run < runs; run++) {
    const random = new Random(`tournament/${run}`);
    const dice = new FastDice(random);
    const state = rules.setup({ ...presets.tournament(random, content), belt }, content, dice);
    let prompts = 0;
    const botFor = (seat: string): Player => {
      if (seat === 'p1') prompts++;
      return seat === 'p1' ? player : bots.standard;
    };
    playOut(rules, state, { botFor, context: { content, random }, dice, log });
    const { result, score } = rules.outcome(state);
    if (result !== 'won') tally.lostAt[score]++;
    else {
      tally.won++;
      tally.prompts += prompts;
    }
  }
  return { ...tally, rate: tally.won / runs };
}

export function tournament(runs = 600): Figure[] {
  const standard = runsOf(bots.standard, runs);
  const attacks = [...standard.attacks].sort(([, a], [, b]) => b - a);
  const [commonest, times] = attacks[0];
  const reached = (rung: number): number =>
    standard.won + standard.lostAt.slice(rung).reduce((sum, lost) => sum + lost, 0);
  const points = (gap: number): string => `${(100 * gap).toFixed(1)} points`;
  const unspent = runsOf(miser, runs).rate;
  return [
    {
      what: `First-belt Tournaments won by the standard bot, of ${round(runs)}`,
      value: share(standard.rate),
      target: ['30 to 50%', standard.rate >= 0.3 && standard.rate <= 0.5],
    },
    atMost('… by the random bot', runsOf(bots.random, runs).rate, 0.02, share),
    atLeast(`… spending Standing, against not spending it (${share(unspent)})`, standard.rate - unspent, 0.15, points),
    atLeast('Tournament fights that pass round 1', standard.pastRoundOne / standard.fights, 0.5, share),
    atMost(
      `The commonest technique among opponents' attacks (${commonest})`,
      times / attacks.reduce((sum, [, count]) => sum + count, 0),
      1 / 3,
      share,
    ),
    {
      what: 'Risk of losing each bout',
      value: standard.lostAt.map((lost, rung) => percent(lost / reached(rung))).join(', '),
    },
    {
      what: `Won when staking a fifth, and half, of its energy on Confidence, of ${round(runs / 3)}`,
      value: [0.2, 0.5].map((share) => percent(runsOf(boaster(share), runs / 3).rate)).join(', '),
    },
    { what: 'Prompts in a run that is won', value: round(standard.prompts / standard.won) },
    {
      what: `Won at each harder belt, of ${round(runs / 3)}`,
      value: BELTS.slice(1)
        .map((_, step) => percent(runsOf(bots.standard, runs / 3, step + 2).rate))
        .join(', '),
    },
  ];
}
