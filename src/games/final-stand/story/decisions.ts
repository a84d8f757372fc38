import { must } from '../../../engine/errors.ts';
import type { Seat } from '../../../engine/game.ts';
import { checkSkills } from '../characters/skills.ts';
import { partyOf } from '../fight/fighter.ts';
import { fighterOf } from '../fight/play.ts';
import type { DraftOption, StoryDecision } from '../model/decisions.ts';
import type { Sheet } from '../model/sheet.ts';
import { GM, type State } from '../model/state.ts';
import type { Story } from '../model/story.ts';
import { suggestedPart, suggestedRewards, suggestedTieIns } from '../teller/lines.ts';
import { whyNotDraft } from './draft.ts';
import { mayWriteTwist, whyNotFight, whyNotLevel } from './level.ts';
import { storyQuestion } from './questions.ts';
import { rewardChoices } from './rewards.ts';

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
      return { type, suggestions: suggestedTieIns(story, fighterOf(state, seat)) };
    case 'reward':
      return { type, suggestions: suggestedRewards(story, seat), mayPenalise: seat === GM };
    case 'direct':
      return { type, noLevel: whyNotLevel(story), noFight: whyNotFight(story), noDraft: whyNotDraft(story) };
    case 'scene':
      return { type, ...suggestedPart(story, fighterOf(state, seat)) };
    case 'attempt': {
      const options = must(story.scene).approaches.flatMap(({ skills }, approach) =>
        partyOf(state).map(({ id, sheet }) => ({ fighter: id, approach, grade: checkSkills(sheet, skills) })),
      );
      return { type, options };
    }
    case 'answer':
      return { type, from: must(story.challenge).from, kind: must(story.challenge).kind };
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
    choices: picker ? [...rewardChoices(story, picker, reward).keys()] : [],
  }));
}
