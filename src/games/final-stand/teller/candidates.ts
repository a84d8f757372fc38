import type { Seat } from '../../../engine/game.ts';
import { Random } from '../../../engine/random.ts';
import type { Action } from '../model/actions.ts';
import type { Content } from '../model/content.ts';
import type { StoryDecision } from '../model/decisions.ts';
import type { State } from '../model/state.ts';
import { storyDecision } from '../story/decisions.ts';
import { storyAnswer } from './teller.ts';

/** Every option where the question has a list of them. Where it wants writing, what the computer would write. */
export function storyCandidates(state: State, seat: Seat, content: Content): Action[] {
  const decision = storyDecision(state, seat);
  if (!decision) return [];
  const options = optionsOf(decision);
  if (options.length > 0) return options;
  const random = new Random(`${state.story?.seed}/${state.opponentsMet}`);
  return [storyAnswer(state, seat, { content, random }).action];
}

function optionsOf(decision: StoryDecision): Action[] {
  switch (decision.type) {
    case 'tie-in':
      return decision.suggestions.map((text) => ({ type: 'tie-in', text }));
    case 'reward':
      return decision.suggestions.map((reward) => ({ type: 'reward', reward }));
    case 'answer':
      return [true, false].map((accept) => ({ type: 'answer', accept }));
    case 'attempt':
      return decision.options.map(({ fighter, approach }) => ({ type: 'attempt', fighter, approach }));
    case 'choose-twist':
      return decision.options.map((twist) => ({ type: 'choose-twist', twist }));
    case 'strike-reward':
      return [null, ...decision.options.map(({ index }) => index)].map((reward) => ({ type: 'strike-reward', reward }));
    case 'take-reward':
      return decision.options.flatMap(({ index, choices }) =>
        (choices.length > 0 ? choices : [undefined]).map((choice) => ({ type: 'take-reward', reward: index, choice })),
      );
    default:
      return [];
  }
}
