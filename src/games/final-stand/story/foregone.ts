import type { Seat } from '../../../engine/game.ts';
import type { Action } from '../model/actions.ts';
import type { StoryDecision } from '../model/decisions.ts';
import type { State } from '../model/state.ts';
import type { Story } from '../model/story.ts';
import { explanationOf } from '../teller/tables/rewards.ts';
import { storyDecision, storySeats } from './decisions.ts';

/** A question that has only one answer is never put: this is that answer, and whose it is. */
export function foregoneAnswer(state: State, story: Story): { seat: Seat; action: Action } | null {
  for (const seat of storySeats(state, story)) {
    const action = onlyAnswer(storyDecision(state, seat));
    if (action) return { seat, action };
  }
  return null;
}

function onlyAnswer(decision: StoryDecision | null): Action | null {
  switch (decision?.type) {
    case 'attempt': {
      const option = sole(decision.options);
      return option && { type: 'attempt', fighter: option.fighter, approach: option.approach };
    }
    case 'choose-twist': {
      const twist = decision.mayWrite ? null : sole(decision.options);
      return twist && { type: 'choose-twist', twist };
    }
    case 'take-reward': {
      const last = sole(decision.options);
      if (!last || last.choices.length > 1) return null;
      return { type: 'take-reward', reward: last.index, choice: last.choices[0], words: explanationOf(last.reward) };
    }
    default:
      return null;
  }
}

function sole<T>([first, ...others]: readonly T[]): T | null {
  return others.length === 0 ? (first ?? null) : null;
}
