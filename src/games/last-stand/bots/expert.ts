import type { Bot, BotContext, Choice } from '../../../engine/bot.ts';
import { FastDice } from '../../../engine/dice/fast.ts';
import { must } from '../../../engine/errors.ts';
import type { Seat } from '../../../engine/game.ts';
import { copy } from '../../../engine/json.ts';
import { playOut } from '../../../engine/play.ts';
import { Random } from '../../../engine/random.ts';
import type { Content } from '../content/content.ts';
import { rules } from '../game.ts';
import type { Action } from '../model/action.ts';
import { HORDE, type State } from '../model/state.ts';
import { decision } from '../rules/decisions.ts';
import { unitOf } from '../rules/targets.ts';
import { optionsFor } from '../tactics/options.ts';
import { distinct } from '../tactics/sensible.ts';
import type { LastStand } from '../types.ts';
import { explained, opening, standard } from './standard.ts';

export const DEFAULT_STEPS = 200;

/** Tries the likeliest actions by playing the wave on through the real rules. The horde keeps its own mind. */
export const expert: Bot<LastStand> = (state, seat, context) => {
  const asked = must(decision(state, seat), 'a decision');
  if (seat === HORDE || asked.type !== 'activate') return standard(state, seat, context);
  const ready = must(asked.ready[0]);
  const opener = opening(state, ready);
  if (opener) return opener;
  const options = distinct(state, unitOf(state, ready.unit), optionsFor(state, ready)).slice(0, 3);
  return bestByPlayout(
    state,
    seat,
    options.map((option) => explained(state, option)),
    context,
  );
};

function bestByPlayout(
  state: State,
  seat: Seat,
  choices: Choice<Action>[],
  context: BotContext<Content>,
): Choice<Action> {
  const seeds = Array.from({ length: Math.floor((context.steps ?? DEFAULT_STEPS) / choices.length) }, () =>
    context.random.seed(),
  );
  const survivals = choices.map(
    ({ action }) =>
      seeds.filter((seed) => {
        const future = { ...copy({ ...state, terrain: undefined }), terrain: state.terrain };
        const dice = new FastDice(new Random(seed));
        rules.apply(future, seat, action, dice);
        playOut(rules, future, {
          botFor: () => standard,
          context,
          dice,
          until: ({ phase }) => phase.type !== 'battle',
        });
        return future.wavesCleared > state.wavesCleared;
      }).length,
  );
  return must(choices[survivals.indexOf(Math.max(...survivals))]);
}
