import { type Bot, type BotContext, type BotName, type Reasoned, reasoning } from '../../../engine/bot.ts';
import { must } from '../../../engine/errors.ts';
import type { Seat } from '../../../engine/game.ts';
import { randomBot } from '../../../engine/play.ts';
import { choosePick } from '../advice/usual-play.ts';
import type { Action } from '../model/actions.ts';
import type { Content } from '../model/content.ts';
import type { FinalStand } from '../model/game.ts';
import { fightOn, foeOf } from '../model/lookups.ts';
import type { State } from '../model/state.ts';
import { askedOf, questionFor } from '../rules/fighting/answers.ts';
import { gameWith } from '../rules/game.ts';
import { adventureAnswer } from './adventure.ts';
import { storyAnswer } from './computer-gm/answers.ts';
import { expert } from './expert.ts';
import { greedy } from './greedy.ts';
import { showmanship } from './showman.ts';
import { explained, standard, type Tactics } from './tactics.ts';
import { tournamentAnswer } from './tournament.ts';

function betweenFights(state: State, seat: Seat, context: BotContext<Content>): Reasoned<Action> {
  return state.tournament
    ? tournamentAnswer(state, state.tournament, seat, context)
    : (adventureAnswer(state, seat, context) ?? storyAnswer(state, seat, context));
}

/** The whole game, with the computer to write the candidates that need an author. */
export const rules = gameWith(reasoning<FinalStand>(betweenFights));

/** `showy` bots also play to the gallery in a story or the Tournament: they claim Chi, show Confidence and call duels. */
function botOf(tactics: Tactics, showy: boolean): Bot<FinalStand> {
  return reasoning<FinalStand>((state, seat, context) => {
    const flourish = showy && (state.story || state.tournament) && showmanship(state, seat);
    if (flourish) return flourish;
    const fight = fightOn(state);
    if (!fight) return betweenFights(state, seat, context);
    const question = must(questionFor(state, fight, seat), `a decision for ${seat}`);
    if (question === 'ready') return explained(state, seat, { type: 'ready' });
    if (question === 'pick') return explained(state, seat, choosePick(state, fight));
    const me = askedOf(state, fight, seat, question);
    return tactics(state, question, me, foeOf(state, question, me), context);
  });
}

export const bots: Record<BotName, Bot<FinalStand>> = {
  random: randomBot(rules),
  greedy: botOf(greedy, false),
  standard: botOf(standard, true),
  expert: botOf(expert, true),
};
