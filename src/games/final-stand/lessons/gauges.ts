import { chanceThat } from '../../../engine/dice/enumerated.ts';
import { FastDice } from '../../../engine/dice/fast.ts';
import { type Gauge, PUPIL } from '../../../engine/lesson.ts';
import { Random } from '../../../engine/random.ts';
import { copyFight } from '../advice/imagined.ts';
import { ruleOfThumb } from '../advice/usual-play.ts';
import { rules } from '../bots/bots.ts';
import { positionOf } from '../bots/endgame.ts';
import { optionsFor } from '../bots/options.ts';
import { outcomesOf, playOn, winnerOf } from '../bots/playouts.ts';
import type { Action } from '../model/actions.ts';
import { stanceWith } from '../model/declarations.ts';
import type { Side } from '../model/fight.ts';
import type { FinalStand } from '../model/game.ts';
import { fightOf } from '../model/lookups.ts';
import { NONE } from '../model/piles.ts';
import { GM, type State } from '../model/state.ts';
import { opponentOf, pupilOf } from './positions.ts';

/** Enough to put the figure within about a point. */
const FIGHTS = 2000;
const CERTAIN = 1 - 1e-9;

/** The move is made, and both sides then play by the rules of thumb. */
export const WINNING: Gauge<FinalStand> = {
  label: 'win the fight',
  wanted: 'high',
  of(position, action) {
    const dice = new FastDice(new Random('lesson'));
    let won = 0;
    for (let fight = 0; fight < FIGHTS; fight++) {
      const state = copyFight(position);
      rules.apply(state, PUPIL, action, dice);
      playOn(state, dice);
      if (winnerOf(state) === 'party') won++;
    }
    return won / FIGHTS;
  },
};

/** For a roll, a stance or a defence: whether the next attack is the pupil's. */
export const INITIATIVE: Gauge<FinalStand> = {
  label: 'attack next',
  wanted: 'high',
  of(position, action) {
    // Power Up leaves the question open, and is taken for letting the dice stand.
    const answer = action.type === 'power-up' ? stanceWith(NONE) : action;
    return chanceThat(outcomesOf(position, PUPIL, answer), (state) =>
      fightOf(state).bouts.some(({ step, asked }) => step === 'attack' && asked === PUPIL),
    );
  },
};

export const FINISHING = thisRound('win this round', (winner) => winner === 'party');
export const SURVIVING = thisRound('outlast this round', (winner) => winner !== 'opponents');

/** Exact, with the pupil's best play for the rest of the round against the computer that is really at the table. */
function thisRound(label: string, counts: (winner: Side | null) => boolean): Gauge<FinalStand> {
  const known = new Map<string, number>();
  const after = (state: State, seat: string, action: Action): number =>
    outcomesOf(state, seat, action).reduce((sum, { result, chance }) => sum + chance * worth(result), 0);
  const best = (state: State, actions: readonly Action[]): number =>
    actions.reduce((most, action) => (most > CERTAIN ? most : Math.max(most, after(state, PUPIL, action))), 0);
  const worth = (state: State): number => {
    const { winner, bouts } = fightOf(state);
    const [bout] = bouts;
    if (winner || !bout || bout.step === 'prepare') return counts(winner) ? 1 : 0;
    const [pupil, foe] = [pupilOf(state), opponentOf(state)];
    const key = positionOf(state);
    const chance =
      known.get(key) ??
      (bout.asked === PUPIL
        ? best(state, optionsFor(state, bout, pupil, foe))
        : after(state, GM, ruleOfThumb(state, bout, foe, pupil)));
    known.set(key, chance);
    return chance;
  };
  return { label, wanted: 'high', of: (position, action) => after(position, PUPIL, action) };
}
