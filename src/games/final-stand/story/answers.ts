import type { Seat } from '../../../engine/game.ts';
import { fighterOf, type Play } from '../fight/play.ts';
import type { Action } from '../model/actions.ts';
import type { Story } from '../model/story.ts';
import { beginDraft, strikeReward, takeReward } from './draft.ts';
import { answerChallenge } from './duels.ts';
import { foregoneAnswer } from './foregone.ts';
import { beginEncounter, beginLevel, chooseTwist, offerTwists, tellTwist } from './level.ts';
import { type StoryQuestion, storyQuestion } from './questions.ts';
import { offerReward } from './rewards.ts';
import { attempt, playPart, setScene } from './scenes.ts';
import { proceed, proclaimDoom, tieIn } from './session.ts';

/** The question that an action answers, where the two are not named alike. */
const ANSWERS: Partial<Record<Action['type'], StoryQuestion>> = {
  scene: 'direct',
  level: 'direct',
  fight: 'direct',
  draft: 'direct',
  part: 'scene',
};

/** Returns false, having done nothing, if the action is no answer to the seat's question. */
export function answerInStory(play: Play, seat: Seat, action: Action): boolean {
  const { story } = play.state;
  if (!story || storyQuestion(play.state, story, seat) !== (ANSWERS[action.type] ?? action.type)) return false;
  answer(play, story, seat, action);
  proceed(play, story);
  const foregone = foregoneAnswer(play.state, story);
  if (foregone) answerInStory(play, foregone.seat, foregone.action);
  return true;
}

function answer(play: Play, story: Story, seat: Seat, action: Action): void {
  if (action.type === 'doom') proclaimDoom(play, story, action.doom);
  else if (action.type === 'tie-in') tieIn(play, story, seat, action.text);
  else if (action.type === 'reward') offerReward(play, story, seat, action.reward);
  else if (action.type === 'scene') setScene(play, story, action.scene);
  else if (action.type === 'level') beginLevel(play, story, action.plan);
  else if (action.type === 'fight') beginEncounter(play, story, action.encounter);
  else if (action.type === 'draft') beginDraft(play, story);
  else if (action.type === 'part') playPart(play, story, seat, action);
  else if (action.type === 'attempt') attempt(play, story, action);
  else if (action.type === 'answer') answerChallenge(play, story, action);
  else if (action.type === 'offer-twists') offerTwists(story, action.options);
  else if (action.type === 'choose-twist') chooseTwist(story, action.twist);
  else if (action.type === 'tell-twist') tellTwist(play, story, action.words);
  else if (action.type === 'strike-reward') strikeReward(play, story, action.reward);
  else if (action.type === 'take-reward') takeReward(play, story, fighterOf(play.state, seat), action);
}
