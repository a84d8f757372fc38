import { refuse } from '../../../engine/errors.ts';
import { partyOf } from '../fight/fighter.ts';
import { type Play, rollOff } from '../fight/play.ts';
import { standingOf } from '../fight/standing.ts';
import type { ActionOf } from '../model/actions.ts';
import type { Fighter } from '../model/fight.ts';
import type { Reward, Story } from '../model/story.ts';
import { NO_SCENE_YET } from './level.ts';
import { grantReward } from './rewards.ts';
import { levelsThisSession } from './session.ts';

export function whyNotDraft(story: Story): string | null {
  if (story.phase !== 'fluff') return 'A game session ends in fluff.';
  if (levelsThisSession(story) === 0) return 'Play a level first.';
  return story.scenes === 0 ? NO_SCENE_YET : null;
}

export function beginDraft(play: Play, story: Story): void {
  const why = whyNotDraft(story);
  if (why) refuse(why);
  story.phase = 'draft';
  story.mayStrike = story.score.gm > story.score.players;
  story.pickers = pickingOrder(play);
  play.log?.({ type: 'draft-began', order: story.pickers.slice() });
}

/** By Standing, with ties rolled off. */
function pickingOrder(play: Play): string[] {
  const order: string[] = [];
  for (let left = partyOf(play.state); left.length > 0; left = left.filter(({ id }) => !order.includes(id))) {
    const best = Math.max(...left.map(standingOf));
    const tied = left.filter((character) => standingOf(character) === best).map(({ id }) => id);
    order.push(...(tied.length > 1 ? [rollOff(play, tied, 'draft')] : tied));
  }
  return order;
}

function rewardAt(story: Story, index: number): Reward {
  return story.rewards[index]?.reward ?? refuse('There is no such reward on the list.');
}

export function strikeReward({ log }: Play, story: Story, index: number | null): void {
  if (index !== null) {
    const reward = rewardAt(story, index);
    story.rewards.splice(index, 1);
    log?.({ type: 'reward-struck', reward });
  }
  story.mayStrike = false;
}

export function takeReward({ log }: Play, story: Story, character: Fighter, taken: ActionOf<'take-reward'>): void {
  const reward = rewardAt(story, taken.reward);
  const choice = grantReward(story, character, reward, taken.choice);
  story.rewards.splice(taken.reward, 1);
  story.pickers.shift();
  log?.({ type: 'reward-taken', fighter: character.id, reward, choice, words: taken.words });
}
