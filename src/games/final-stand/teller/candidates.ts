import type { Seat } from '../../../engine/game.ts';
import { Random } from '../../../engine/random.ts';
import type { Action } from '../model/actions.ts';
import type { Content } from '../model/content.ts';
import type { State } from '../model/state.ts';
import { storyDecision } from '../story/decisions.ts';
import { tellStory } from './teller.ts';

/** Every option where the question has a list of them. Where it wants writing, what the computer would write. */
export function storyCandidates(state: State, seat: Seat, content: Content): Action[] {
  const decision = storyDecision(state, seat);
  if (!decision) return [];
  if (decision.type === 'tie-in') return decision.suggestions.map((text) => ({ type: 'tie-in', text }));
  if (decision.type === 'reward') return decision.suggestions.map((reward) => ({ type: 'reward', reward }));
  if (decision.type === 'answer') return [true, false].map((accept) => ({ type: 'answer', accept }));
  if (decision.type === 'attempt')
    return decision.options.map(({ fighter, approach }) => ({ type: 'attempt', fighter, approach }));
  if (decision.type === 'choose-twist' && decision.options.length > 0) {
    return decision.options.map((twist) => ({ type: 'choose-twist', twist }));
  }
  if (decision.type === 'strike-reward') {
    return [null, ...decision.options.map(({ index }) => index)].map((reward) => ({ type: 'strike-reward', reward }));
  }
  if (decision.type === 'take-reward') {
    return decision.options.flatMap(({ index, choices }) =>
      (choices.length > 0 ? choices : [undefined]).map(
        (choice): Action => ({ type: 'take-reward', reward: index, choice }),
      ),
    );
  }
  const random = new Random(`${state.story?.seed}/${state.opponentsMet}`);
  return [tellStory(state, seat, { content, random }).action];
}
