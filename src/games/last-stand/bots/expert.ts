import { type BotContext, type Reasoned, reasoning } from '../../../engine/bot.ts';
import { must } from '../../../engine/errors.ts';
import type { Seat } from '../../../engine/game.ts';
import { copy, same } from '../../../engine/json.ts';
import { playOut } from '../../../engine/play.ts';
import { Random } from '../../../engine/random.ts';
import { counted } from '../../../engine/text/words.ts';
import { optionsFor } from '../advice/options.ts';
import { reasonFor } from '../advice/reasons.ts';
import { cornerPosts, distinct, sensiblePosts } from '../advice/sensible.ts';
import type { Action } from '../model/action.ts';
import { sizeOf } from '../model/army.ts';
import type { Decision, Ready } from '../model/decision.ts';
import type { Event } from '../model/event.ts';
import { HORDE, playerAt, type State, sideOf, unitOf } from '../model/state.ts';
import type { Content, LastStand } from '../model/types.ts';
import { decision } from '../rules/decisions.ts';
import { groundOf } from '../rules/geometry/ground.ts';
import { thrifty } from '../rules/geometry/thrift.ts';
import { graphOf, MANY_WAYPOINTS } from '../rules/geometry/waypoints.ts';
import { candidates, game } from './candidates.ts';
import { CharmedDice, harmOf } from './charm.ts';
import { judged, safestMove, standsAlone } from './lone-hero.ts';
import { shopByPlan } from './shopping-plan.ts';
import { firstToAct, opening, placing, rulesOfThumb, standard } from './standard.ts';

const MAX_TRIED = 6;
/** The wounds that one unit of an `Option`'s value stands for. */
const HARM_PER_VALUE = 8;
/** A choice that the rules of thumb put this many wounds behind the best is not worth a rollout. */
const HOPELESS = 0.25;
/** The rules of thumb count for as much as this many rollouts, so that a few unlucky ones do not overturn them. */
const TRUST = 16;

interface Trial {
  choice: Reasoned<Action>;
  /** The wounds expected of it by rule of thumb, give or take a constant. */
  guess: number;
}

/**
 * Moves a lone hero by what it has learned, rolls its other likeliest choices out through the real rules, and plans its
 * shopping. The horde keeps its own mind, and a Siege's camp is left to the rules of thumb.
 */
export const expert = reasoning<LastStand>((state, seat, context) => {
  const asked = must(decision(state, seat), 'a decision');
  if (seat === HORDE || (state.siege && state.phase.type === 'camp')) return rulesOfThumb(state, seat, context);
  if (asked.type === 'shop') return shopByPlan(state, playerAt(state, seat)) ?? rulesOfThumb(state, seat, context);
  if (asked.type === 'activate' && state.phase.type === 'battle' && standsAlone(state)) {
    const ready = must(asked.ready[0]);
    return opening(state, ready) ?? safestMove(state, state.phase, ready);
  }
  const trials = thrifty(trialsFor)(state, seat, asked, context);
  return bestOf(
    state,
    seat,
    trials.filter(({ guess }) => guess - must(trials[0]).guess < HOPELESS),
    context,
  );
});

/** Likeliest first. */
function trialsFor(state: State, seat: Seat, asked: Decision, context: BotContext<Content>): Trial[] {
  const alone = standsAlone(state);
  const inOrder = (choices: Reasoned<Action>[]): Trial[] =>
    choices.map((choice, rank) => ({ choice, guess: (alone ? 0.002 : 0.02) * rank }));
  if (asked.type === 'activate') {
    const ready = firstToAct(asked.ready);
    const opener = opening(state, ready);
    if (opener) return inOrder([opener]);
    return distinct(state, unitOf(state, ready.unit), optionsFor(state, ready)).map((option) => ({
      choice: { action: option.action, why: () => reasonFor(state, option) },
      guess: -HARM_PER_VALUE * option.value,
    }));
  }
  if (asked.type === 'place') {
    const model = must(state.reserve.find(({ id }) => id === asked.units[0]));
    const posts = sensiblePosts(state, model);
    if (alone && !asked.stealthy) posts.unshift(...cornerPosts(state, model));
    return inOrder(posts.map((post) => placing(state, model, post)));
  }
  const usual = rulesOfThumb(state, seat, context);
  const others = candidates(state, seat, context.content).filter((action) => !same(action, usual.action));
  // These can only come first by their rollouts, whose figures are then the whole reason.
  return inOrder([usual, ...others.map((action) => ({ action, why: () => '' }))]);
}

/** About a second's worth. A rollout takes longer with every unit, and has more of them to move, round every corner. */
function defaultSteps({ units, reserve, army, terrain }: State): number {
  const crowd = Math.max(
    units.length + reserve.length,
    units.length > 0 ? 0 : reserve.length + sizeOf(army?.troops ?? []),
  );
  const clutter = Math.max(1, (2 * graphOf(groundOf(terrain)).waypoints.length) / MANY_WAYPOINTS);
  return Math.floor(Math.min(300, 12_000 / (crowd * crowd)) / clutter ** 3);
}

/** Halves the field after each heat, so that the steps go to the choices that are hard to tell apart. */
function bestOf(state: State, seat: Seat, trials: readonly Trial[], context: BotContext<Content>): Reasoned<Action> {
  let steps = context.steps ?? defaultSteps(state);
  const entrants = Math.min(MAX_TRIED, Math.max(2, Math.floor(steps / 12)));
  let field = trials.slice(0, entrants).map((trial) => ({ ...trial, harm: 0 }));
  let finalists = field;
  let runs = 0;
  while (field.length > 1) {
    const heatsLeft = field.length > 4 ? 3 : Math.ceil(field.length / 2);
    for (let run = Math.floor(steps / heatsLeft / field.length); run > 0; run--) {
      // Each choice meets the same dice, so that less of the difference between them is luck.
      const seed = context.random.seed();
      for (const trial of field) trial.harm += rollOut(state, seat, trial.choice.action, seed, context);
      steps -= field.length;
      runs++;
    }
    finalists = field.sort((a, b) => a.harm - b.harm + TRUST * (a.guess - b.guess));
    field = finalists.slice(0, Math.ceil(field.length / 2));
  }
  const { choice, harm } = must(field[0]);
  const [, second] = finalists;
  if (!second || runs === 0) return choice;
  const why = (): string =>
    `${choice.why()} Over ${counted(runs, 'rehearsal')} of the wave it cost ${(harm / runs).toFixed(2)} wounds, and the runner-up ${(second.harm / runs).toFixed(2)}.`.trim();
  return { action: choice.action, why };
}

/** A rollout that takes more rounds than this is cut short, and each enemy left counts as so much harm. */
const MAX_ROUNDS = 14;
const HARM_PER_SURVIVOR = 0.15;

/**
 * Plays an action, and then the rest of the wave, through the real rules, and returns the wounds that the heroes could
 * expect. For a lone hero it stops at the next activation, from where they are known well enough.
 */
function rollOut(state: State, seat: Seat, action: Action, seed: string, context: BotContext<Content>): number {
  const { terrain, ...rest } = state;
  const future: State = { ...copy(rest), terrain };
  const dice = new CharmedDice(new Random(seed), (roller) => game.seatOf(future, roller) === HORDE);
  let harm = 0;
  const log = (event: Event): void => {
    harm += harmOf(future, event);
  };
  const lastRound = (state.phase.type === 'battle' ? state.phase.round : 0) + MAX_ROUNDS;
  const alone = standsAlone(state);
  const nextToAct = (): Ready | undefined => {
    const asked = alone ? decision(future, seat) : null;
    return asked?.type === 'activate' ? asked.ready[0] : undefined;
  };
  const until = ({ phase }: State): boolean =>
    phase.type === 'battle' ? phase.round > lastRound || nextToAct() !== undefined : phase.type !== 'deployment';
  game.apply(future, seat, action, dice, log);
  playOut(game, future, { botFor: () => standard, context, dice, log, until });
  const ready = nextToAct();
  if (ready && future.phase.type === 'battle') return harm - must(judged(future, future.phase, ready)[0]).value;
  return harm + HARM_PER_SURVIVOR * sideOf(future, 'horde').length;
}
