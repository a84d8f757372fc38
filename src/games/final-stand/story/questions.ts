import { must } from '../../../engine/errors.ts';
import type { Seat } from '../../../engine/game.ts';
import { partyOf } from '../fight/fighter.ts';
import type { StoryDecision } from '../model/decisions.ts';
import { GM, type State } from '../model/state.ts';
import type { Story } from '../model/story.ts';
import { lacksTieIn } from './session.ts';

export type StoryQuestion = StoryDecision['type'];

/** What the story asks of a seat between fights. */
export function storyQuestion(state: State, story: Story, seat: Seat): StoryQuestion | null {
  const { phase, challenge } = story;
  if (phase === 'ended') return null;
  if (phase === 'doom') return seat === GM ? 'doom' : null;
  if (challenge) return seat === challenge.to ? 'answer' : null;
  if (partyOf(state).some(({ id }) => id === seat) && lacksTieIn(story, seat)) return 'tie-in';
  if (story.rewardsDue.includes(seat)) return 'reward';

  switch (phase) {
    case 'rewards':
      return null;
    case 'fluff':
    case 'level':
      if (story.awaited.length > 0) return story.awaited.includes(seat) ? 'scene' : null;
      if (story.obstacle) return speaksForParty(state, seat) ? 'attempt' : null;
      // Any fluff may be the last, and the draft needs every reward on its list.
      return seat === GM && (phase === 'level' || story.rewardsDue.length === 0) ? 'direct' : null;
    case 'twist':
      return twistQuestion(state, story, seat);
    case 'draft':
      if (story.mayStrike) return seat === GM ? 'strike-reward' : null;
      return seat === story.pickers[0] ? 'take-reward' : null;
  }
}

/** The level's winners choose the twist, and the other side tells it. */
function twistQuestion(state: State, story: Story, seat: Seat): StoryQuestion | null {
  const { step, verdict } = must(story.twist);
  const gmsPart = step === 'offer' || (step === 'choose') === (verdict === 'gm');
  if (!(gmsPart ? seat === GM : speaksForParty(state, seat))) return null;
  return step === 'offer' ? 'offer-twists' : step === 'choose' ? 'choose-twist' : 'tell-twist';
}

/** Companions leave the party's choices to the people, if there are any. */
function speaksForParty(state: State, seat: Seat): boolean {
  const party = partyOf(state);
  const people = party.filter(({ companion }) => !companion);
  return (people.length > 0 ? people : party).some(({ id }) => id === seat);
}
