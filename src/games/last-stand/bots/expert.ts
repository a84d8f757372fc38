import type { Bot, BotContext, Choice } from '../../../engine/bot.ts';
import { must } from '../../../engine/errors.ts';
import type { Seat } from '../../../engine/game.ts';
import { same } from '../../../engine/json.ts';
import { candidates } from '../candidates.ts';
import type { Content } from '../content/content.ts';
import type { Action } from '../model/action.ts';
import type { Decision } from '../model/decision.ts';
import { HORDE, type State } from '../model/state.ts';
import { decision } from '../rules/decisions.ts';
import { playerAt } from '../rules/play.ts';
import { unitOf } from '../rules/targets.ts';
import { optionsFor } from '../tactics/options.ts';
import { sensiblePosts } from '../tactics/placing.ts';
import { distinct } from '../tactics/sensible.ts';
import type { LastStand } from '../types.ts';
import { sizeOf } from '../waves/army.ts';
import { rehearse } from './rehearsal.ts';
import { shopByPlan } from './shopping-plan.ts';
import { explained, firstToAct, opening, standard } from './standard.ts';

const MAX_TRIED = 6;
/** The wounds that one unit of `appraise`'s value stands for. */
const HARM_PER_VALUE = 8;
/** A choice that the rules of thumb put this many wounds behind the best is not worth a rehearsal. */
const HOPELESS = 0.25;
/** The rules of thumb count for as much as this many rehearsals, so that a few unlucky ones do not overturn them. */
const TRUST = 16;

interface Trial {
  choice: Choice<Action>;
  /** The wounds expected of it by rule of thumb, give or take a constant. */
  guess: number;
}

/** Rehearses its likeliest choices through the real rules, and plans its shopping. The horde keeps its own mind. */
export const expert: Bot<LastStand> = (state, seat, context) => {
  const asked = must(decision(state, seat), 'a decision');
  if (seat === HORDE) return standard(state, seat, context);
  if (asked.type === 'shop') return shopByPlan(state, playerAt(state, seat)) ?? standard(state, seat, context);
  const trials = trialsFor(state, seat, asked, context);
  return bestOf(
    state,
    seat,
    trials.filter(({ guess }) => guess - must(trials[0]).guess < HOPELESS),
    context,
  );
};

/** Likeliest first. */
function trialsFor(state: State, seat: Seat, asked: Decision, context: BotContext<Content>): Trial[] {
  const inOrder = (choices: Choice<Action>[]): Trial[] =>
    choices.map((choice, rank) => ({ choice, guess: 0.02 * rank }));
  if (asked.type === 'activate') {
    const ready = firstToAct(asked.ready);
    const opener = opening(state, ready);
    if (opener) return inOrder([opener]);
    const options = distinct(state, unitOf(state, ready.unit), optionsFor(state, ready));
    return options.map((option) => ({ choice: explained(state, option), guess: -HARM_PER_VALUE * option.value }));
  }
  if (asked.type === 'place') {
    const model = must(state.reserve.find(({ id }) => id === asked.units[0]));
    return inOrder(
      sensiblePosts(state, model).map(({ at, label }) => ({
        action: { type: 'place', unit: model.id, at },
        reason: `${label}: the best ground for this wave.`,
      })),
    );
  }
  const usual = standard(state, seat, context);
  const others = candidates(state, seat, context.content).filter((action) => !same(action, usual.action));
  return inOrder([usual, ...others.map((action) => ({ action, reason: 'This cost the fewest wounds in rehearsal.' }))]);
}

/** About a second's worth. A rehearsal takes longer with every unit, and has more of them to move. */
function defaultSteps({ units, reserve, army }: State): number {
  const crowd = Math.max(
    units.length + reserve.length,
    units.length > 0 ? 0 : reserve.length + sizeOf(army?.troops ?? []),
  );
  return Math.min(300, Math.floor(12_000 / (crowd * crowd)));
}

/** Halves the field after each heat, so that the steps go to the choices that are hard to tell apart. */
function bestOf(state: State, seat: Seat, trials: readonly Trial[], context: BotContext<Content>): Choice<Action> {
  let steps = context.steps ?? defaultSteps(state);
  const entrants = Math.min(MAX_TRIED, Math.max(2, Math.floor(steps / 12)));
  let field = trials.slice(0, entrants).map((trial) => ({ ...trial, total: TRUST * trial.guess }));
  while (field.length > 1) {
    const heatsLeft = field.length > 4 ? 3 : Math.ceil(field.length / 2);
    for (let run = Math.floor(steps / heatsLeft / field.length); run > 0; run--) {
      // Each choice meets the same dice, so that less of the difference between them is luck.
      const seed = context.random.seed();
      for (const trial of field) trial.total += rehearse(state, seat, trial.choice.action, seed, context);
      steps -= field.length;
    }
    field = field.sort((a, b) => a.total - b.total).slice(0, Math.ceil(field.length / 2));
  }
  return must(field[0]).choice;
}
