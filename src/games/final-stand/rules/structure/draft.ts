/** Putting rewards up, and the draft. */

import { refuse } from '../../../../engine/errors.ts';
import type { Seat } from '../../../../engine/game.ts';
import type { ActionOf } from '../../model/actions.ts';
import type { Fighter } from '../../model/fight.ts';
import type { RuleContext } from '../../model/game.ts';
import { figuresOf, levelsThisSession, partyOf, standingOf } from '../../model/lookups.ts';
import { GM } from '../../model/state.ts';
import { type Reward, type Story, whyNotReward } from '../../model/story.ts';
import { rollOff } from '../fighting/roll.ts';
import { grantReward } from '../rewards/rewards.ts';
import { noteSaid } from '../rewards/told.ts';
import { NO_SCENE_YET } from './levels.ts';

export function offerReward({ log }: RuleContext, story: Story, seat: Seat, reward: Reward): void {
  if (reward.amount < 0 && seat !== GM) refuse('Only the GM may put up a penalty.');
  const why = whyNotReward(reward);
  if (why) refuse(why);
  story.rewardsDue = story.rewardsDue.filter((due) => due !== seat);
  story.rewards.push({ by: seat, reward });
  noteSaid(story, reward.text);
  log?.({ type: 'reward-offered', seat, reward });
}

export function vetoReward({ log }: RuleContext, story: Story, { seat, words }: ActionOf<'veto-reward'>): void {
  if (seat === GM || story.rewards.every(({ by }) => by !== seat)) refuse('That player has put up no reward.');
  story.rewards = story.rewards.filter(({ by }) => by !== seat);
  story.rewardsDue.push(seat);
  log?.({ type: 'reward-vetoed', seat, words });
}

export function whyNotDraft(story: Story): string | null {
  if (story.phase !== 'fluff') return 'A game session ends in fluff.';
  if (levelsThisSession(story) === 0) return 'Play a level first.';
  return story.scenes === 0 ? NO_SCENE_YET : null;
}

export function beginDraft(context: RuleContext, story: Story): void {
  const why = whyNotDraft(story);
  if (why) refuse(why);
  story.phase = 'draft';
  story.mayStrike = story.score.gm > story.score.players;
  story.pickers = pickingOrder(context);
  context.log?.({ type: 'draft-began', order: story.pickers.slice() });
}

/** By Standing, with ties rolled off. */
function pickingOrder(context: RuleContext): string[] {
  const order: string[] = [];
  for (let left = partyOf(context.state); left.length > 0; left = left.filter(({ id }) => !order.includes(id))) {
    const best = Math.max(...left.map(standingOf));
    const tied = left.filter((character) => standingOf(character) === best).map(({ id }) => id);
    order.push(...(tied.length > 1 ? [rollOff(context, tied, 'draft')] : tied));
  }
  return order;
}

function rewardAt(story: Story, index: number): Reward {
  return story.rewards[index]?.reward ?? refuse('There is no such reward on the list.');
}

export function strikeReward({ log }: RuleContext, story: Story, index: number | null): void {
  if (index !== null) {
    const reward = rewardAt(story, index);
    story.rewards.splice(index, 1);
    log?.({ type: 'reward-struck', reward });
  }
  story.mayStrike = false;
}

export function takeReward(
  { log }: RuleContext,
  story: Story,
  character: Fighter,
  taken: ActionOf<'take-reward'>,
): void {
  const reward = rewardAt(story, taken.reward);
  const choice = grantReward(story.catalogue, character, reward, taken.choice);
  if (reward.kind === 'chi') story.chiWon.push({ fighter: character.id, amount: reward.amount });
  story.rewards.splice(taken.reward, 1);
  story.pickers.shift();
  log?.({
    type: 'reward-taken',
    fighter: character.id,
    reward,
    choice,
    words: taken.words,
    figures: [figuresOf(character)],
  });
}
