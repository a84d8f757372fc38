import { must } from '../../../../engine/errors.ts';
import type { Seat } from '../../../../engine/game.ts';
import type { DraftOption, StoryDecision } from '../../model/decisions.ts';
import { fighterOf, leadersOf, partyOf } from '../../model/lookups.ts';
import type { Sheet } from '../../model/sheet.ts';
import { GM, type State } from '../../model/state.ts';
import type { Story } from '../../model/story.ts';
import { rewardChoices } from '../rewards/rewards.ts';
import { STANDING } from '../rewards/standing.ts';
import { whyNotDraft } from './draft.ts';
import { mayWriteTwist, whyNotFight, whyNotLevel } from './levels.ts';
import { lacksTieIn } from './session.ts';
import { prospectOf } from './stakes.ts';
import { suggestedPart, suggestedRewards, suggestedTieIns } from './suggestions.ts';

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
  return leadersOf(state).some(({ id }) => id === seat);
}

export function storySeats(state: State, story: Story): Seat[] {
  return [...partyOf(state).map(({ seat }) => seat), GM].filter((seat) => storyQuestion(state, story, seat) !== null);
}

export function storyDecision(state: State, seat: Seat): StoryDecision | null {
  const { story } = state;
  const type = story && storyQuestion(state, story, seat);
  if (!story || !type) return null;
  switch (type) {
    case 'doom':
      return { type };
    case 'tie-in':
      return { type, ...suggestedTieIns(state, story, seat) };
    case 'reward':
      return { type, suggestions: suggestedRewards(state, story, seat), mayPenalise: seat === GM };
    case 'direct':
      return { type, noLevel: whyNotLevel(story), noFight: whyNotFight(story), noDraft: whyNotDraft(story) };
    case 'scene':
      return { type, ...suggestedPart(state, story, fighterOf(state, seat)) };
    case 'attempt': {
      const options = must(story.scene).approaches.flatMap((way, approach) =>
        partyOf(state)
          .filter(({ id }) => way.skills.length > 0 || id === seat)
          .map(({ id, sheet }) => ({ fighter: id, approach, ...prospectOf(state, story, sheet, way) })),
      );
      return { type, options };
    }
    case 'answer': {
      const { from, kind } = must(story.challenge);
      const { accept, refuse, winDuel: win, loseDuel: lose } = STANDING;
      return { type, from, kind, standing: kind === 'duel' ? { accept, refuse, win, lose } : null };
    }
    case 'offer-twists':
      return { type, verdict: must(story.twist).verdict };
    case 'choose-twist': {
      const { verdict, options } = must(story.twist);
      return { type, verdict, options, mayWrite: mayWriteTwist(story) };
    }
    case 'tell-twist':
      return { type, twist: must(story.twist?.chosen) };
    case 'strike-reward':
      return { type, options: draftOptions(story, null) };
    case 'take-reward':
      return { type, options: draftOptions(story, fighterOf(state, seat).sheet) };
  }
}

function draftOptions(story: Story, picker: Sheet | null): DraftOption[] {
  return story.rewards.map(({ reward }, index) => ({
    index,
    reward,
    choices: picker ? [...rewardChoices(story.catalogue, picker, reward).keys()] : [],
  }));
}
